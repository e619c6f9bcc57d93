<!-- A tick box, like those on the pages. -->
<script lang="ts">
  import Faults from './Faults.svelte';
  import type { FieldProps } from './problem';

  interface Props extends FieldProps {
    checked?: boolean | undefined;
    onchange?: (checked: boolean) => void;
  }

  let { checked = $bindable(), label, hideLabel, hint, faults = [], onchange }: Props = $props();

  const id = $props.id();
  const notes = $derived([faults.length && `${id}-faults`, hint && `${id}-hint`].filter(Boolean));

  function set(isTicked: boolean) {
    checked = isTicked;
    onchange?.(isTicked);
  }
</script>

<div>
  <label>
    <input
      type="checkbox"
      aria-labelledby={id}
      aria-describedby={notes.join(' ') || undefined}
      aria-invalid={faults.length > 0 || undefined}
      bind:checked={() => checked ?? false, set}
    />
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <rect x="1.5" y="2.5" width="20" height="20" rx="2" />
      <path d="M5.5 12.5l5 6C13.5 11.5 18 5.5 23 1.5" />
    </svg>
    <span class={{ 'visually-hidden': hideLabel }}>
      <span {id}>{label}</span>
      {#if hint}<span class="hint" id="{id}-hint">{hint}</span>{/if}
    </span>
  </label>
  <Faults {faults} id="{id}-faults" />
</div>

<style>
  label {
    position: relative;
    display: flex;
    gap: var(--space-3);
    min-width: var(--target);
    min-height: var(--target);
    padding-block: 10px;
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: pointer;
  }

  svg {
    width: 24px;
    height: 24px;
    overflow: visible;
  }

  rect {
    fill: var(--raised);
    stroke: var(--edge);
    stroke-width: 1.5;
  }

  path {
    opacity: 0;
    fill: none;
    stroke: var(--accent);
    stroke-width: 3.2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  :checked + svg path {
    opacity: 1;
  }

  :focus-visible + svg {
    outline: 3px solid var(--focus);
    outline-offset: 2px;
  }

  .hint {
    display: block;
  }
</style>
