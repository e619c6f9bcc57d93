<script lang="ts">
  import { NumberField, Tick } from '../../ui';
  import Bulletin from '../Bulletin.svelte';
  import type { CampaignKeeper } from './campaign';
  import { outcomeOf } from './fight';
  import type { Telling } from './telling.svelte';

  let { keeper, telling }: { keeper: CampaignKeeper; telling: Telling } = $props();

  let fights = $state<number>();
  let tellsNext = $state(true);

  const hasNext = $derived(
    telling.fight.sides.length > 0 && !!telling.choices && !telling.choices.line_up_fault,
  );
  const job = $derived.by(() => {
    const next = hasNext &&
      tellsNext && { next: outcomeOf(telling.fight).sides, style: telling.style?.id };
    return keeper.picture({ pit: { bulletin: { file: keeper.file, fights, ...next } } });
  });
</script>

<Bulletin {job}>
  <NumberField label="The latest fights" min={1} usual="auto" bind:value={fights} />
  {#if hasNext}
    <Tick
      label="Who meets whom next"
      hint="The line-up that is picked under Fight."
      bind:checked={tellsNext}
    />
  {:else}
    <p class="hint">To announce the next fight, pick its line-up under Fight and come back.</p>
  {/if}
</Bulletin>
