<!-- A night's village on its table, beside all that can be done to it. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Plus from '@lucide/svelte/icons/plus';
  import Redo from '@lucide/svelte/icons/redo-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import ZoomOut from '@lucide/svelte/icons/zoom-out';
  import { onDestroy, tick, untrack } from 'svelte';
  import { counted } from '../club/words';
  import { engine } from '../engine';
  import type { MapPiece, VillageEdit } from '../engine/types';
  import { withLine } from '../library/wording';
  import { listedIn } from '../night/fields/listed.svelte';
  import { isSameName, playersOf } from '../night/tonight';
  import type { Night } from '../store/night.svelte';
  import { Button, Choice, Faults, href, Masthead } from '../ui';
  import AddDialog from './AddDialog.svelte';
  import Board from './Board.svelte';
  import { Camera } from './camera.svelte';
  import { choosesRaiders } from './keeping';
  import { Loot } from './loot.svelte';
  import LootPanel from './LootPanel.svelte';
  import MapPanel from './MapPanel.svelte';
  import { Mapper } from './mapper.svelte';
  import PiecePanel from './PiecePanel.svelte';

  let props: { night: Night } = $props();

  const ZOOM = 1.6;
  const TABS = [
    { value: false, label: 'The map' },
    { value: true, label: 'The loot' },
  ];

  const night = untrack(() => props.night);
  const mapper = new Mapper(night);
  const loot = new Loot(mapper);
  const inFile = listedIn(night, () => 'names-file');
  const back = href(['night', night.id], { game: 'village', view: 'pages' });

  const { view } = $derived(mapper);
  let camera = $state.raw(new Camera(() => [view?.table.width ?? 1, view?.table.depth ?? 1]));
  let isOnLoot = $state(false);
  let isAdding = $state(false);
  let panel: HTMLElement;
  let stage: HTMLElement;

  const waiting = $derived(
    (choosesRaiders(night) ? [] : playersOf(night, inFile())).filter((player) =>
      view?.starts.every((start) => !isSameName(start.name, player)),
    ),
  );
  const breaches = $derived(view?.breaches.filter((it) => loot.isUncovered || !it.secret) ?? []);
  const chosenKey = $derived(mapper.chosen?.key);

  $effect(() => mapper.follow());
  onDestroy(() => mapper.close());

  $effect(() => {
    void [chosenKey, isOnLoot];
    panel.scrollTo(0, 0);
  });

  function turnTo(wantsLoot: boolean) {
    isOnLoot = wantsLoot;
    loot.cover();
  }

  async function focusPanel() {
    await tick();
    panel.querySelector<HTMLElement>('#chosen')?.focus({ preventScroll: true });
  }

  function choose(piece: MapPiece | undefined) {
    mapper.choose(piece);
    void focusPanel();
  }

  const focusMap = () => stage.querySelector<HTMLElement>('[role=application]')?.focus();

  /** The focus goes first, so that a name that is being typed is kept. */
  function letGo() {
    focusMap();
    mapper.choose(undefined);
  }

  async function add(told: string, edit: VillageEdit) {
    isAdding = false;
    turnTo(false);
    await mapper.tap(told, edit);
    focusMap();
  }

  /** A box that is being typed in has its own undo. */
  function onkeydown(event: KeyboardEvent) {
    const isTyping = event.target instanceof Element && event.target.matches('input[type=text]');
    if (isTyping || !(event.ctrlKey || event.metaKey) || !/^[zy]$/i.test(event.key)) return;
    event.preventDefault();
    void (event.shiftKey || /y/i.test(event.key) ? mapper.redo() : mapper.undo());
  }
</script>

<svelte:window {onkeydown} />

<div class="editor">
  <div class="title">
    <Masthead title={view?.name ?? 'The village'} kicker="{night.title} · map editor" />
  </div>

  <div class="tools">
    <Button icon={Plus} disabled={!view} onclick={() => (isAdding = true)}>Add</Button>
    <Button
      kind="quiet"
      icon={Undo}
      label="Undo"
      aria-disabled={!mapper.toUndo}
      onclick={() => mapper.undo()}
    />
    <Button
      kind="quiet"
      icon={Redo}
      label="Redo"
      aria-disabled={!mapper.toRedo}
      onclick={() => mapper.redo()}
    />
    <span class="gap"></span>
    <Button
      kind="quiet"
      icon={ZoomOut}
      label="Zoom out"
      aria-disabled={!camera.canZoom(1 / ZOOM)}
      onclick={() => camera.zoomBy(1 / ZOOM)}
    />
    <Button
      kind="quiet"
      icon={ZoomIn}
      label="Zoom in"
      aria-disabled={!camera.canZoom(ZOOM)}
      onclick={() => {
        camera.zoomBy(ZOOM);
        if (mapper.chosen) camera.put(mapper.chosen.at);
      }}
    />
    <Button kind="primary" icon={Check} href={back}>Done</Button>
  </div>

  <div class="stage" bind:this={stage}>
    {#if view}
      <Board {mapper} {view} {loot} bind:camera {isOnLoot} onopen={focusPanel} />
    {:else if mapper.faults.length === 0}
      <div class="stack waiting">
        <p>Laying the table…</p>
        {#if engine.status.state === 'loading'}
          <progress aria-label="Fetching playaid" value={engine.status.share}></progress>
        {/if}
      </div>
    {/if}
    <p id="map-keys" hidden>
      The arrow keys move a piece, R turns it, L locks it, Delete removes it and Enter opens it.
    </p>
  </div>

  <p class={['status', { busy: mapper.isBusy }]} role="status">
    <span class="told">
      {loot.isSwapping ? `Pick the tile to swap with ${loot.chosen}.` : mapper.told}
    </span>
    {#if breaches.length > 0}
      <b>{breaches.length} {breaches.length > 1 ? 'breaches' : 'breach'}</b>
    {:else if view}
      <span>{counted(view.areas.length, 'area')} · {counted(view.starts.length, 'band')}</span>
    {/if}
  </p>

  <div class="panel" bind:this={panel}>
    <div class="stack">
      <Faults faults={mapper.faults.map(withLine)} />
      {#if view && mapper.chosen && !isOnLoot}
        <PiecePanel
          {mapper}
          {view}
          piece={mapper.chosen}
          {waiting}
          onchoose={choose}
          onclose={letGo}
        />
      {:else if view}
        <div class="tabs">
          <Choice label="Change" hideLabel options={TABS} value={isOnLoot} onchange={turnTo} />
        </div>
        {#if isOnLoot}
          <LootPanel {mapper} {view} {loot} />
        {:else}
          <MapPanel {mapper} {view} {waiting} onchoose={choose} />
        {/if}
      {/if}
    </div>
  </div>
</div>

{#if isAdding && view}
  <AddDialog choices={view.choices} {waiting} onadd={add} onclose={() => (isAdding = false)} />
{/if}

<style>
  .editor {
    display: grid;
    flex: 1;
    grid-template:
      'title tools' auto
      'title stage' auto
      'panel stage' minmax(0, 1fr)
      'panel status' auto / clamp(19rem, 28vw, 26rem) minmax(0, 1fr);
    min-height: 16rem;
    contain: size;
  }

  .title,
  .panel {
    padding: var(--space-4) clamp(1rem, 2vw, 1.5rem);
    border-right: 1px solid var(--hairline);
  }

  .title {
    grid-area: title;
    padding-bottom: 0;
  }

  .panel {
    position: relative;
    grid-area: panel;
    overflow-y: auto;
    scrollbar-width: thin;
  }

  .tabs :global(.row > *) {
    flex: 1;
  }

  .tools {
    display: flex;
    grid-area: tools;
    gap: var(--space-1);
    align-items: center;
    height: 57px;
    padding-inline: var(--space-4);
    border-bottom: 1px solid var(--hairline);
  }

  .gap {
    flex: 1;
  }

  .stage {
    position: relative;
    display: grid;
    grid-area: stage;
    place-items: center;
    background: var(--table);
  }

  .waiting {
    color: var(--muted);
    font-style: italic;
  }

  .status {
    display: flex;
    grid-area: status;
    gap: var(--space-3);
    min-height: 1.9rem;
    padding: var(--space-1) var(--space-4);
    border-top: 1px solid var(--hairline);
    color: var(--muted);
    font-size: var(--text-s);
    white-space: nowrap;
  }

  .told {
    flex: 1;
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .status b {
    color: var(--bad);
  }

  /* A slow change, such as evening out, shows that it is on its way. */
  .busy {
    background: linear-gradient(var(--accent) 0 0) -30% 0 / 20% 3px no-repeat;
    animation: sweep 1.2s 0.4s linear infinite;
  }

  @keyframes sweep {
    to {
      background-position-x: 130%;
    }
  }

  @media (width < 56rem) and (orientation: portrait) {
    .editor {
      grid-template:
        'stage' min(80vw, 45dvh)
        'status' auto
        'panel' minmax(0, 1fr)
        'tools' auto / minmax(0, 1fr);
    }

    .panel {
      border-top: 1px solid var(--hairline);
      border-right: 0;
    }

    .tools {
      gap: 0;
      padding-inline: var(--space-2);
      border-top: 1px solid var(--hairline);
      border-bottom: 0;
      background: var(--raised);
    }

    .tools > :global(.button:not(.bare)) {
      gap: var(--space-1);
      padding-inline: var(--space-2);
    }
  }

  /* Where the map needs the room, the title is only spoken. */
  @media ((width < 56rem) and (orientation: portrait)) or (height < 30rem) {
    .title {
      position: absolute;
      width: 1px;
      height: 1px;
      padding: 0;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }
</style>
