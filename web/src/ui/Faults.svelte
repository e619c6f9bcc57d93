<!-- Each fault's cause and remedy. -->
<script lang="ts">
  import Button from './Button.svelte';
  import { sentence, type Problem } from './problem';

  interface Props {
    faults?: readonly Problem[];
    tone?: 'fault' | 'warning';
    id?: string;
  }

  let { faults = [], tone = 'fault', id }: Props = $props();

  /** A fault is never left folded away. */
  function unfold(element: Element | null | undefined) {
    const fold = element?.parentElement?.closest('details');
    if (!fold) return;
    fold.open = true;
    unfold(fold);
  }

  /** Nor is it left out of sight, below the box that is being typed in. */
  function reveal(element: Element) {
    unfold(element);
    if (element.parentElement?.matches(':has(> * > input:focus, > input:focus)')) {
      element.scrollIntoView({ block: 'nearest' });
    }
  }
</script>

{#if faults.length > 0}
  <div
    class={['faults', tone]}
    role={tone === 'fault' ? 'alert' : 'status'}
    {id}
    {@attach tone === 'fault' && reveal}
  >
    {#each faults as fault, at (at)}
      <p>
        <strong>{sentence(fault.cause)}</strong>
        {#if fault.remedy}{sentence(fault.remedy)}{/if}
      </p>
      {#if fault.fix}<Button onclick={fault.fix.run}>{fault.fix.label}</Button>{/if}
    {/each}
  </div>
{/if}

<style>
  .faults {
    display: grid;
    justify-items: start;
    text-align: left;
    gap: var(--space-2);
    padding: var(--space-2) var(--space-3);
    border-left: 3px solid var(--bad);
    background: var(--bad-wash);
    font-size: var(--text-s);
    line-height: 1.25;
    overflow-wrap: anywhere;
  }

  strong {
    color: var(--bad);
  }

  .warning {
    border-color: var(--warn);
    background: var(--warn-wash);
  }

  .warning strong {
    color: var(--warn);
  }
</style>
