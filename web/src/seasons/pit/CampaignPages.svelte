<script lang="ts">
  import Tags from '../../night/fields/Tags.svelte';
  import { NumberField, Picks, Section } from '../../ui';
  import SeasonPages from '../SeasonPages.svelte';
  import type { CampaignKeeper } from './campaign';

  let { keeper }: { keeper: CampaignKeeper } = $props();

  const extent = $state<{ only: string[]; sheets: string[]; log?: number; from?: number }>({
    only: [],
    sheets: [],
  });

  const schools = $derived(keeper.view?.schools ?? []);
  const fighters = $derived(
    schools.flatMap((school) =>
      school.fighters.map(({ id, name }) => ({ value: id, label: `${name} of ${school.name}` })),
    ),
  );
</script>

<SeasonPages {keeper} command={{ pit: { roster: { file: keeper.file, extent } } }}>
  <Section title="What to print">
    <Picks
      label="Only these schools’ pages"
      hint="With none picked: the standings, every school, the log and blank slips."
      options={schools.map(({ name }) => ({ value: name, label: name }))}
      bind:value={extent.only}
    />
    <Tags
      label="Filled-in charts for"
      prompt="Add a fighter"
      options={fighters}
      value={extent.sheets}
      onchange={(sheets) => (extent.sheets = sheets)}
    />
    <div class="columns pair">
      <NumberField label="Fights in the log" min={1} usual="auto" bind:value={extent.log} />
      <NumberField label="From fight" min={1} usual="auto" bind:value={extent.from} />
    </div>
  </Section>
</SeasonPages>
