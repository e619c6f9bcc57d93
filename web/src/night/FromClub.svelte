<!-- A tick box for something that the club keeps, with the way to it. -->
<script lang="ts">
  import { Tick, type FieldProps } from '../ui';

  interface Props extends FieldProps {
    isUsed: boolean;
    /** The label, if the night brought a copy of its own. */
    ownLabel?: string;
    isEmpty: boolean;
    to: string;
    what: string;
    onchange: (isWanted: boolean) => void;
  }

  let { isUsed, ownLabel, isEmpty, to, what, onchange, ...field }: Props = $props();
</script>

<div>
  <Tick {...field} label={ownLabel ?? field.label} bind:checked={() => isUsed, onchange} />
  {#if isUsed && !ownLabel}
    <a href={to}>{isEmpty ? `None yet: enter ${what}` : `Change ${what}`}</a>
  {/if}
</div>

<style>
  a {
    display: flex;
    align-items: center;
    width: fit-content;
    min-height: var(--target);
    margin-left: calc(24px + var(--space-3));
    font-size: var(--text-s);
  }
</style>
