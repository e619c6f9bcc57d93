<!-- What can be done to the whole map. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Dices from '@lucide/svelte/icons/dices';
  import Download from '@lucide/svelte/icons/download';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import Scale from '@lucide/svelte/icons/scale';
  import { counted } from '../club/words';
  import type { MapPiece, VillageView } from '../engine/types';
  import { Button, Faults, FileButton, Fold, Section, Select } from '../ui';
  import Breaches from './Breaches.svelte';
  import { saveVillage } from './file';
  import { openVillage } from './keeping';
  import type { Mapper } from './mapper.svelte';
  import NameField from './NameField.svelte';

  interface Props {
    mapper: Mapper;
    view: VillageView;
    /** Tonight's players who have no start. */
    waiting: string[];
    onchoose: (piece: MapPiece | undefined) => void;
  }

  let { mapper, view, waiting, onchoose }: Props = $props();

  const KEYS = {
    Tab: 'the next piece',
    Arrows: 'move it 1″, or ¼″ with Shift',
    R: 'turn it, or back with Shift',
    L: 'lock or unlock it',
    Enter: 'its name and size',
    Delete: 'remove it',
    '+ and −': 'zoom',
    'Ctrl+Z': 'undo, or redo with Shift',
  };

  const breaches = $derived(view.breaches.filter((it) => !it.secret));
  const locked = $derived(mapper.pieces.filter((it) => it.locked).length);
  const options = $derived([
    { value: undefined, label: 'Choose a piece…' },
    ...mapper.pieces.map(({ id, label }) => ({ value: id, label })),
  ]);
  const unseated = $derived(
    waiting.map((name) => ({
      cause: `${name} has no start`,
      fix: {
        label: `Add a start for ${name}`,
        run: () => mapper.tap(`Added a start for ${name}.`, { 'add-start': { name } }),
      },
    })),
  );

  async function rename(name: string | undefined) {
    if (name) await mapper.change('Renamed the village.', { 'rename-village': { name } });
  }
</script>

<div class="stack close">
  <p>Drag a building, a yard or a start. Pick one to turn, name, lock or remove it.</p>
  {#if breaches.length > 0}
    <Breaches {mapper} {breaches} onshow={onchoose} />
    <p class="hint">It will still print, with each breach named: it is your table.</p>
  {:else}
    <p class="sound"><Check size={20} aria-hidden="true" /> The map keeps to the scenario.</p>
  {/if}
  <Faults tone="warning" faults={unseated} />
  <Select label="Piece" hideLabel {options} value={undefined} onchange={onchoose} />
</div>

<Section title="Leave it to the dice">
  <div class="stack close">
    <Button
      icon={Dices}
      onclick={() => mapper.tap('Re-rolled the map.', { reroll: { what: 'map' } })}
    >
      Re-roll {locked > 0 ? 'the rest' : 'the map'}
    </Button>
    <p class="hint">
      {#if locked > 0}
        It keeps {counted(locked, 'locked piece')}, the lanes and the stream.
      {:else}
        Lock the pieces that you like first, and they will stay.
      {/if}
    </p>
    <Button icon={Scale} onclick={() => mapper.tap('Evened out the starts.', 'even')}>
      Even out the starts
    </Button>
    <p class="hint">Slides the starts and yards that are not locked, and rearranges the tiles.</p>
  </div>
</Section>

<Section title="This village">
  <NameField label="Name of the village" value={view.name} onname={rename} />
  <div class="stack close">
    <div class="columns pair">
      <Button icon={Download} onclick={() => saveVillage(mapper.night)}>Save a file</Button>
      <FileButton
        icon={FolderOpen}
        accept=".toml,.txt"
        onfiles={([file]) => file && openVillage(mapper.night, file)}
      >
        Open a file
      </FileButton>
    </div>
    <p class="hint">The night keeps it for you. A file is for another night, and holds the loot.</p>
  </div>
  <Fold title="By keyboard">
    <dl class="hint">
      {#each Object.entries(KEYS) as [key, does] (key)}
        <dt>{key}</dt>
        <dd>{does}</dd>
      {/each}
    </dl>
  </Fold>
</Section>

<style>
  .close {
    gap: var(--space-2);
  }

  .close :global(button svg) {
    color: var(--accent);
  }

  .pair > :global(button.button) {
    padding-inline: var(--space-2);
  }

  .sound {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    color: var(--good);
  }

  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: var(--space-1) var(--space-3);
  }

  dt {
    color: var(--ink);
    font-weight: 700;
  }
</style>
