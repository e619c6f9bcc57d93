<!-- Names the characters of these pages that no font has, and takes a font for them. -->
<script lang="ts">
  import { MOST_PAGES_AHEAD } from '../engine/limits';
  import type { Page } from '../engine/preview.svelte';
  import FontButton from './FontButton.svelte';

  let { pages }: { pages: Page[] } = $props();

  const MOST_NAMED = 4;

  let missing = $state.raw<string[]>([]);

  // It stays while a change is laid out, or the form would jump at each key.
  $effect(() => {
    const found = [...new Set(pages.map(({ part }) => part.missing).join(''))].sort();
    const isKnown = pages.length > MOST_PAGES_AHEAD || pages.every((it) => it.part['is-laid-out']);
    if (isKnown || found.length > 0) missing = found;
  });

  const more = $derived(missing.length - MOST_NAMED);

  const codeOf = (character: string) =>
    character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0');
</script>

{#if missing.length > 0}
  <div class="lacking">
    <p role="status">
      <strong>
        No font has
        {#each missing.slice(0, MOST_NAMED) as character, at (character)}
          {at > 0 ? ', ' : ''}<bdi>{character}</bdi>&nbsp;(U+{codeOf(character)})
        {/each}{more > 0 ? ` or ${more} more` : ''}.
      </strong>
      {missing.length > 1 ? 'They print as boxes' : 'It prints as a box'} until you choose a font, which
      this browser then remembers.
    </p>
    <FontButton />
  </div>
{/if}

<style>
  .lacking {
    display: grid;
    gap: var(--space-2);
    justify-items: start;
    padding: var(--space-2) var(--space-3);
    border-left: 3px solid var(--warn);
    background: var(--warn-wash);
    font-size: var(--text-s);
    line-height: 1.25;
  }

  strong {
    color: var(--warn);
  }
</style>
