<script lang="ts">
  import { Fold, Group } from '../../ui';
  import Count from '../fields/Count.svelte';
  import Draw from '../fields/Draw.svelte';
  import Flag from '../fields/Flag.svelte';
  import { theForm } from '../fields/form.svelte';
  import Kept from '../fields/Kept.svelte';
  import Keyed from '../fields/Keyed.svelte';
  import type { Key } from '../fields/keys';
  import Listed from '../fields/Listed.svelte';
  import { listedIn } from '../fields/listed.svelte';
  import Names from '../fields/Names.svelte';
  import Words from '../fields/Words.svelte';
  import type { GameProps } from '../tonight';
  import Honours from './Honours.svelte';

  let { night, players, rules }: GameProps = $props();

  const OWN_DRAW: Key[] = [
    'joust.rounds',
    'joust.knockout',
    'joust.name',
    'joust.names-file',
    'joust.knight',
    'joust.knights',
    'joust.passes',
  ];

  const form = theForm();
  const hadTournament = form.has('joust.tournament');
  const isDrawn = $derived(!form.has('joust.tournament') || form.has(...OWN_DRAW));
  const listed = listedIn(form.subject, () => 'joust.names-file');
  const riders = $derived([...players, ...listed(), ...form.list('joust.name')]);
</script>

{#if isDrawn}<Draw game="joust" />{/if}
<div>
  <Flag key="joust.hands" usual />
  <Flag key="joust.no-slips" inverse />
  <Flag key="joust.odds" />
</div>
<div>
  <Fold title="A tournament under way" open={hadTournament}>
    <Kept {night} key="joust.tournament" rivals={OWN_DRAW} dependants={['joust.no-cards']} />
    {#if form.has('joust.tournament', 'joust.no-cards')}
      <Flag key="joust.no-cards" inverse />
    {/if}
  </Fold>
  {#if isDrawn}
    <Fold title="Choose the knights’ Orders">
      <Keyed key="joust.knight">
        {#snippet children(field)}
          <Group {...field} hideLabel>
            <Honours
              {riders}
              {rules}
              value={form.list('joust.knight')}
              onchange={(entries) => form.set('joust.knight', entries)}
            />
          </Group>
        {/snippet}
      </Keyed>
    </Fold>
  {/if}
  <Fold title="More options">
    {#if isDrawn}
      <Count key="joust.passes" usual={rules.joust?.passes as number} />
      <Count key="joust.knights" usual={riders.length} />
      <Listed key="joust.names-file" names="joust.name" />
      <Names key="joust.name" each="Guest" />
    {/if}
    <Words key="joust.seed" usual="the night’s" />
  </Fold>
</div>
