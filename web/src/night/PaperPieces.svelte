<!-- The paper pieces of a night, and of any game that differs from the rest. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Night } from '../store/night.svelte';
  import { Button, Fold, Section } from '../ui';
  import { piecesOf } from './battle';
  import { theForm } from './fields/form.svelte';
  import type { GameId, Key } from './fields/keys';
  import Pieces from './fields/Pieces.svelte';

  let { night }: { night: Night } = $props();

  const form = theForm();
  const offered = $derived([...new Set(night.games.flatMap((game) => piecesOf(game, night)))]);
  const ownKeys = $derived(
    night.games.flatMap(({ id }) =>
      ['pieces', 'figure-height', 'mat'].map((name) => `${id}.${name}` as Key),
    ),
  );
  const differs = $derived(ownKeys.some((key) => form.get(key) !== undefined));
  const open = untrack(() => differs);
</script>

{#if offered.length > 0}
  <Section title="Paper pieces">
    <Pieces {offered} />
    {#if night.games.length > 1 || differs}
      <Fold title="Game by game" note="if you have models for some" {open}>
        {#each night.games as game (game.id)}
          <Pieces offered={piecesOf(game, night)} game={game.id as GameId} />
        {/each}
        {#if differs}
          <Button onclick={() => form.clear(...ownKeys)}>Make them all alike</Button>
        {/if}
      </Fold>
    {/if}
  </Section>
{/if}
