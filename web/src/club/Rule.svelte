<!-- One value of the rules, with what it usually is and the way back to that. -->
<script lang="ts">
  import Undo from '@lucide/svelte/icons/undo-2';
  import { Button, Choice, Picks, Select, TextField, Tick } from '../ui';
  import type { CommonRule } from './common';
  import { controlFor, listFrom, listText, numberOrText } from './controls';
  import HexPicker from './HexPicker.svelte';
  import type { HouseFile } from './house-file.svelte';
  import NumberLine from './NumberLine.svelte';
  import { brief } from './words';

  let { file, path, label, hint, among, step }: CommonRule & { file: HouseFile } = $props();

  const value = $derived(file.at(path));
  const usual = $derived(file.usual(path));
  const items = $derived([value ?? []].flat());
  const control = $derived(controlFor(file, path, among));
  const field = $derived({ label, hint, faults: file.problems(path) });
  /** An added entry is marked as a whole, and not value by value. */
  const isMarked = $derived(file.isChanged(path) && file.usual(path.slice(0, -1)) !== undefined);

  /** What is in the box while it is typed in, which may not yet be what it stands for. */
  let typing = $state.raw<{ text?: string; number?: number }>();
  let box: HTMLElement;

  const set = (next: unknown) => file.set(path, next);

  function setText(text = '') {
    typing = { text };
    if (control.is === 'text') return set(control.mayBeNumber ? numberOrText(text) : text);
    set(listFrom(text, control.is));
  }

  function setNumber(number: number | undefined) {
    typing = box.querySelector('input:focus') ? { number } : undefined;
    set(number ?? usual ?? 0);
  }

  function reset() {
    box.querySelector<HTMLElement>('input, textarea, select')?.focus({ preventScroll: true });
    typing = undefined;
    file.reset(path);
  }
</script>

<div class={{ marked: isMarked }} bind:this={box} onfocusout={() => (typing = undefined)}>
  {#if control.is === 'number'}
    <NumberLine
      {...field}
      step={step ?? (Number.isInteger(usual ?? value) ? 1 : 0.25)}
      usual={usual as number | undefined}
      value={typing ? typing.number : Number(value)}
      onchange={setNumber}
    />
  {:else if control.is === 'flag'}
    <Tick {...field} bind:checked={() => value === true, set} />
  {:else if control.is === 'choice'}
    <Choice {...field} hint={undefined} options={control.options} {value} onchange={set} />
  {:else if control.is === 'select'}
    <Select {...field} options={control.options} {value} onchange={set} />
  {:else if control.is === 'picks'}
    <Picks {...field} options={control.options} value={items} onchange={set} />
  {:else if control.is === 'hexes'}
    <HexPicker {...field} hexes={items} {usual} onchange={set} />
  {:else if control.is === 'text'}
    <TextField
      {...field}
      rows={control.isLong ? 3 : undefined}
      value={typing?.text ?? String(value)}
      onchange={setText}
    />
  {:else if control.is === 'other'}
    <p>{label} <span class="hint">Change this one in the file’s text, below.</span></p>
  {:else}
    <TextField
      {...field}
      hint={control.is === 'numbers' ? hint : `${hint ?? ''} One on each line.`}
      rows={control.is === 'numbers' ? undefined : 4}
      value={typing?.text ?? listText(items, control.is)}
      onchange={setText}
    />
  {/if}
  {#if isMarked}
    <div class="usual">
      <span class="hint">
        {#if usual === undefined}Added by your club.
        {:else if control.is === 'hexes' || control.is === 'picks'}Changed by your club.
        {:else}Usually {brief(usual)}{/if}
      </span>
      <Button kind="quiet" icon={Undo} aria-label="Reset: {label}" onclick={reset}>Reset</Button>
    </div>
  {/if}
</div>

<style>
  div :global(.label) {
    font-weight: 400;
  }

  div :global(textarea) {
    min-height: 4.5rem;
    max-height: 16rem;
    field-sizing: content;
  }

  .marked {
    margin: calc(-1 * var(--space-1)) calc(-1 * var(--space-2)) 0;
    padding: var(--space-1) var(--space-2) 0;
    border-radius: var(--radius);
    background: var(--warn-wash);
    box-shadow: -3px 0 var(--gold);
  }

  .usual {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    justify-content: space-between;
    font-size: var(--text-s);
  }

  .usual .hint {
    font-style: italic;
    overflow-wrap: anywhere;
  }

  .usual :global(button) {
    flex: none;
  }
</style>
