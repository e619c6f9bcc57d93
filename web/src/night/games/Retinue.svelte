<script lang="ts">
  import { Fold, Tick } from '../../ui';
  import { hasBattle } from '../battle';
  import Attached from '../fields/Attached.svelte';
  import Count from '../fields/Count.svelte';
  import Flag from '../fields/Flag.svelte';
  import { theForm } from '../fields/form.svelte';
  import Keyed from '../fields/Keyed.svelte';
  import OneOf from '../fields/OneOf.svelte';
  import Tags from '../fields/Tags.svelte';
  import Words from '../fields/Words.svelte';
  import { choicesIn, type GameProps } from '../tonight';
  import Battle from './Battle.svelte';
  import Models from './Models.svelte';

  let { night, players, rules }: GameProps = $props();

  const form = theForm();
  const keep = (isKept: boolean) => form.set('retinue.save', isKept ? 'rolled.toml' : undefined);
</script>

<Keyed key="retinue.lists">
  {#snippet children(field)}
    <Tags
      {...field}
      prompt="Add an army"
      options={choicesIn(rules.lists)}
      value={form.list('retinue.lists')}
      onchange={(lists) => form.set('retinue.lists', lists)}
    />
  {/snippet}
</Keyed>
<Count key="retinue.figures" usual={rules.size?.usual as number} />
<div>
  <Flag key="retinue.matched" />
  <Flag key="retinue.on-foot" />
  <Flag key="retinue.units" />
  <Models {night} game="retinue" />
</div>
<Battle {night} {players} />
<div>
  <Fold title="Saved retinues">
    <Attached key="retinue.files" prompt="Add a saved retinue" multiple />
    <Flag key="retinue.recruit" />
    <Keyed key="retinue.save">
      {#snippet children(field)}
        <Tick {...field} bind:checked={() => form.has('retinue.save'), keep} />
      {/snippet}
    </Keyed>
  </Fold>
  <Fold title="More options">
    <Count key="retinue.count" />
    <Words key="retinue.seed" usual="the night’s" />
    {#if hasBattle(night)}
      <Words key="retinue.map-seed" usual="the retinues’" />
      <OneOf key="retinue.only" unset="All" />
    {/if}
  </Fold>
</div>
