<!-- The lengths of scenery that the club owns. An empty box sets no limit. -->
<script lang="ts">
  import type { Fault, Own } from '../engine/types';
  import { inOurTerms } from '../preview/wording';
  import { club } from '../store/club.svelte';
  import { Section, TextField } from '../ui';
  import { LENGTHS } from './models';

  let { faultsAt }: { faultsAt: (key: string) => Fault[] } = $props();

  const { models } = club;

  const field = (key: string, label: string) => ({
    label,
    faults: faultsAt(key).map((fault) => inOurTerms(fault)),
    onchange: (value: unknown) => models.set(['scenery', key], value === '0' ? 0 : value),
  });

  const owned = $derived((models.get('scenery') ?? {}) as NonNullable<Own['scenery']>);
</script>

<Section title="How much you have">
  <div class="columns pair">
    {#each LENGTHS as [key, label] (key)}
      <TextField {...field(key, label)} placeholder="any" value={owned[key]?.toString()} />
    {/each}
  </div>
  <p class="hint">A length, like 40in or 2m, or 0 for none.</p>
</Section>
