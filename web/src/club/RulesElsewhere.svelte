<!-- Leads to house rules with a fault, which stop every page until they are mended. -->
<script lang="ts">
  import { builtInRules } from '../engine/built-in';
  import { games } from '../engine/catalogue';
  import type { Fault, RuleFile } from '../engine/types';
  import { club } from '../store/club.svelte';
  import { Button, Faults } from '../ui';
  import { addressOf } from './places';

  let { faults, except = [] }: { faults: Fault[]; except?: RuleFile[] } = $props();

  const unsound = $derived(
    builtInRules.filter(
      (it) =>
        !except.includes(it) &&
        faults.some(({ place }) => place?.file === club.rules(it.file).path),
    ),
  );
</script>

{#each unsound as source (source.file)}
  {const title = $derived(games.find(({ id }) => id === source.game)?.title)}
  {const what = $derived(title ? `house rules for ${title}` : 'figures from your rulebooks')}
  <div class="stack">
    <Faults faults={[{ cause: `there is a fault in your ${what}` }]} />
    <Button href={addressOf(source)}>Go and mend it</Button>
  </div>
{/each}

<style>
  .stack {
    gap: var(--space-2);
  }
</style>
