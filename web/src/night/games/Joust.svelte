<script lang="ts">
  import { Fold } from '../../ui';
  import Count from '../fields/Count.svelte';
  import Draw from '../fields/Draw.svelte';
  import Flag from '../fields/Flag.svelte';
  import { theForm } from '../fields/form.svelte';
  import Listed from '../fields/Listed.svelte';
  import { listedIn } from '../fields/listed.svelte';
  import Names from '../fields/Names.svelte';
  import Words from '../fields/Words.svelte';
  import type { GameProps } from '../tonight';
  import Knights from './Knights.svelte';

  let { players, rules }: GameProps = $props();

  const form = theForm();
  const listed = listedIn(form.subject, () => 'joust.names-file');
  const riders = $derived([...players, ...listed(), ...form.list('joust.name')]);
</script>

<Draw game="joust" />
<div>
  <Flag key="joust.hands" usual />
  <Flag key="joust.no-slips" inverse />
  <Flag key="joust.odds" />
</div>
<div>
  <Fold title="Choose the knights’ Orders"><Knights {riders} {rules} /></Fold>
  <Fold title="More options">
    <Count key="joust.passes" usual={rules.joust?.passes as number} />
    <Count key="joust.knights" usual={riders.length} />
    <Listed key="joust.names-file" names="joust.name" />
    <Names key="joust.name" each="Guest" />
    <Words key="joust.seed" usual="the night’s" />
  </Fold>
</div>
