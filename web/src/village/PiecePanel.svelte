<!-- All that can be done to one building, yard or start. -->
<script lang="ts">
  import Lock from '@lucide/svelte/icons/lock';
  import LockOpen from '@lucide/svelte/icons/lock-open';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import Trash from '@lucide/svelte/icons/trash-2';
  import X from '@lucide/svelte/icons/x';
  import { counted } from '../club/words';
  import type { MapPiece, VillageEdit, VillageView } from '../engine/types';
  import { isSame } from '../engine/values';
  import { Button, Choice, NumberField, Section, Select } from '../ui';
  import Breaches from './Breaches.svelte';
  import { tell, type Mapper } from './mapper.svelte';
  import NameField from './NameField.svelte';
  import { keyOf, tape, type Piece, type Spot } from './pieces';

  interface Props {
    mapper: Mapper;
    view: VillageView;
    piece: Piece;
    /** Tonight's players who have no start. */
    waiting: string[];
    onchoose: (piece: MapPiece | undefined) => void;
    onclose: () => void;
  }

  let { mapper, view, piece, waiting, onchoose, onclose }: Props = $props();

  const FENCES = [
    { value: 'hedge', label: 'A hedge' },
    { value: 'wall', label: 'A wall' },
  ] as const;

  const { at, turn } = $derived(mapper.poseOf(piece));
  const building = $derived(piece.kind === 'building' ? view.buildings[piece.index] : undefined);
  const yard = $derived(piece.kind === 'yard' ? view.yards[piece.index] : undefined);
  const start = $derived(piece.kind === 'start' ? view.starts[piece.index] : undefined);
  const breaches = $derived(
    view.breaches.filter((it) => !it.secret && it.pieces.some((id) => keyOf(id) === piece.key)),
  );

  const others = $derived(view.breaches.filter((it) => !it.secret && !breaches.includes(it)));

  /** Its own size comes first if the rules have none like it. */
  const models = $derived.by(() => {
    const own = { size: piece.size, rooms: building?.areas.length ?? 0 };
    const usual = view.choices.buildings.find((it) => it.kind === building?.kind)?.models ?? [];
    const all = usual.some((it) => isSame(it, own)) ? usual : [own, ...usual];
    const options = all.map((value) => ({
      value,
      label: `${value.size.map(tape).join(' × ')}, ${counted(value.rooms, 'room')}`,
    }));
    return { options, value: all.find((it) => isSame(it, own)) ?? own };
  });

  const change = (told: string, edit: (piece: Piece) => VillageEdit) =>
    mapper.changePiece(piece, `${told} ${piece.label}.`, edit);

  function place(axis: 0 | 1, inches: number | undefined) {
    if (inches !== undefined) mapper.nudge(piece, { at: at.with(axis, inches) as Spot });
  }

  function remove() {
    void mapper.remove(piece);
    onclose();
  }
</script>

<section class="stack" aria-labelledby="chosen">
  <div class="head">
    <h2 id="chosen" tabindex="-1">{piece.label}</h2>
    <Button kind="quiet" icon={X} label="Let go of it" onclick={onclose} />
  </div>

  <div class="acts">
    {#if !start}
      <Button
        icon={RotateCcw}
        label="Turn left"
        onclick={() => mapper.nudge(piece, { turn: turn - 15 })}
      />
      <Button
        icon={RotateCw}
        label="Turn right"
        onclick={() => mapper.nudge(piece, { turn: turn + 15 })}
      />
    {/if}
    <Button icon={piece.locked ? LockOpen : Lock} onclick={() => mapper.lock(piece, !piece.locked)}>
      {piece.locked ? 'Unlock' : 'Lock'}
    </Button>
    <Button icon={Trash} disabled={!piece.canRemove} onclick={remove}>Remove</Button>
  </div>

  <Breaches {mapper} {breaches} />

  {#key piece.key}
    <NameField
      label={start ? 'Player' : 'Name'}
      value={piece.name}
      placeholder={(building ?? yard)?.title}
      suggestions={start && waiting}
      onname={(name) => change('Renamed', ({ id }) => ({ rename: { piece: id, name } }))}
    />
  {/key}

  {#if building}
    <Select
      label="Size"
      {...models}
      onchange={(model) =>
        change('Resized', ({ id }) => ({ resize: { piece: id, ...model } })).catch(tell)}
    />
  {:else if yard}
    <Choice
      label="Fenced with"
      options={FENCES}
      value={yard.fence}
      onchange={(fence) =>
        change('Fenced', ({ index }) => ({ fence: { yard: index, fence } })).catch(tell)}
    />
  {/if}

  <div class="columns pair">
    <NumberField label="Across, inches" step={0.5} value={at[0]} onchange={(x) => place(0, x)} />
    <NumberField label="Down, inches" step={0.5} value={at[1]} onchange={(y) => place(1, y)} />
    {#if !start}
      <NumberField
        label="Turn, degrees"
        step={5}
        value={turn}
        onchange={(to) => to !== undefined && mapper.nudge(piece, { turn: to })}
      />
    {/if}
  </div>

  {#if start}
    <p class="hint">A march of {tape(start.march)}. In plain view: {start.herd}.</p>
  {:else if building?.yards.length}
    <p class="hint">Its {building.yards.length > 1 ? 'yards go' : 'yard goes'} wherever it goes.</p>
  {/if}
</section>

{#if others.length > 0}
  <Section title="Elsewhere on the map">
    <Breaches {mapper} breaches={others} onshow={onchoose} />
  </Section>
{/if}

<style>
  section {
    gap: var(--space-3);
  }

  .head {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin-block: calc(-1 * var(--space-2));
  }

  h2 {
    min-width: 0;
    font-size: var(--text-l);
  }

  .acts {
    display: flex;
    gap: var(--space-1);
  }

  .acts > :global(button.button:not(.bare)) {
    flex: 1;
    padding-inline: var(--space-2);
  }

  .acts :global(svg) {
    color: var(--accent);
  }
</style>
