<!-- Where the village breaks the scenario, with the engine's fix if it has one. -->
<script lang="ts">
  import type { MapPiece, VillageBreach } from '../engine/types';
  import { Button } from '../ui';
  import type { Mapper } from './mapper.svelte';

  interface Props {
    mapper: Mapper;
    breaches: VillageBreach[];
    /** Offered for a breach that names a piece. */
    onshow?: (piece: MapPiece | undefined) => void;
  }

  let { mapper, breaches, onshow }: Props = $props();
</script>

{#if breaches.length > 0}
  <ul class="plain-list" aria-label="Breaches">
    {#each breaches as breach, at (at)}
      {const { fix, words, pieces } = $derived(breach)}
      <li>
        <p>{words}</p>
        {#if fix}
          <Button onclick={() => mapper.tap('Evened the marches.', fix)}>Even the marches</Button>
        {:else if onshow && pieces.length > 0}
          <Button kind="quiet" aria-label="Show: {words}" onclick={() => onshow(pieces.at(-1))}>
            Show
          </Button>
        {/if}
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    display: grid;
    gap: var(--space-1);
  }

  li {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-2);
    align-items: center;
    min-height: var(--target);
    padding: var(--space-1) var(--space-2) var(--space-1) var(--space-3);
    border-left: 3px solid var(--bad);
    background: var(--bad-wash);
    font-size: var(--text-s);
    line-height: 1.2;
  }

  p {
    flex: 1 1 12rem;
    padding-block: var(--space-1);
  }
</style>
