<!-- Who fought and who fell. Only what the engine allows can be tapped. -->
<script lang="ts">
  import { tick } from 'svelte';
  import type { PitRoster } from '../../engine/types';
  import { inOurTerms } from '../../preview/wording';
  import { Button, Choice, Faults, Fold, Section, TextField, sentence } from '../../ui';
  import ReportLines from '../ReportLines.svelte';
  import Submit from '../Submit.svelte';
  import Falls from './Falls.svelte';
  import { BLANK, today } from './fight';
  import LineUp from './LineUp.svelte';
  import Survivors from './Survivors.svelte';
  import type { Telling } from './telling.svelte';

  let { telling, roster, ondone }: { telling: Telling; roster: PitRoster; ondone?: () => void } =
    $props();

  const { fight, choices, style, earlier, keeper } = $derived(telling);
  const isBegun = $derived(fight.sides.length + fight.sitOut.length > 0);

  /** The report of the fight that was just recorded, which stays until anything else changes. */
  let recorded = $state.raw<unknown>();
  let summary = $state<HTMLElement>();

  async function showReport() {
    recorded = keeper.report;
    await tick();
    scrollTo(0, 0);
    summary?.focus({ preventScroll: true });
  }
</script>

{#if keeper.report && recorded === keeper.report}
  <div class="card recorded" tabindex="-1" bind:this={summary}>
    <ReportLines text={keeper.report.text} />
  </div>
{/if}

{#if keeper.faults.length === 0}
  {const fix = $derived(
    earlier
      ? undefined
      : { label: 'Start this fight again', run: () => telling.set({ ...BLANK, style: undefined }) },
  )}
  <Faults faults={telling.faults.map((it) => ({ ...inOurTerms(it), fix }))} />
{/if}

{#if choices}
  <Submit
    verb={earlier ? 'Save the correction' : `Record fight ${choices.number}`}
    disabled={!!choices.fault}
    run={() => telling.enter()}
    ondone={ondone ?? showReport}
  >
    <Section title={earlier ? `Correct fight ${earlier.number}` : 'Who fought?'}>
      {#snippet aside()}
        {#if earlier}
          <Button kind="quiet" onclick={ondone}>Cancel</Button>
        {:else}
          <Button kind="quiet" disabled={!isBegun} onclick={() => telling.clear()}>
            Start again
          </Button>
        {/if}
      {/snippet}
      <Choice
        label="Style"
        hideLabel
        hint={style && sentence(style.line_up)}
        options={choices.styles.map(({ id, name }) => ({ value: id, label: name }))}
        value={style?.id}
        onchange={(id) => id && telling.setStyle(id)}
      />
      <LineUp {telling} {choices} schools={roster.schools} />
    </Section>

    {#if fight.sides.length > 0 && !choices.line_up_fault}
      <Section title="Who fell, and to whom?">
        <p class="hint">It ends when {choices.ending}.</p>
        <Falls {telling} {choices} />
      </Section>
    {/if}

    {#if isBegun && !choices.line_up_fault}
      <div>
        <Survivors {telling} {choices} />
        <Fold title="Date and note" note={fight.date ?? today()}>
          <TextField
            label="Date"
            suggestions={[...new Set([today(), choices.last_date ?? today()])]}
            bind:value={() => fight.date ?? today(), (date) => telling.set({ date: date ?? '' })}
          />
          <TextField
            label="A line for the log"
            bind:value={() => fight.note, (note) => telling.set({ note })}
          />
        </Fold>
      </div>
    {/if}

    <p class="hint" role="status">
      {#if !isBegun}Tap each fighter who went in.{:else if choices.fault}{sentence(
          inOurTerms(choices.fault).cause,
        )}{/if}
    </p>
  </Submit>
{/if}

<style>
  .recorded {
    border-left: 5px solid var(--good);
  }

  [role='status'] {
    text-align: center;
  }
</style>
