<!-- Each fault's cause and remedy. -->
<script lang="ts">
  import { sentence, type Problem } from './problem';

  interface Props {
    faults?: readonly Problem[];
    tone?: 'fault' | 'warning';
    id?: string;
  }

  let { faults = [], tone = 'fault', id }: Props = $props();
</script>

{#if faults.length > 0}
  <div class={['faults', tone]} role={tone === 'fault' ? 'alert' : 'status'} {id}>
    {#each faults as fault, at (at)}
      <p>
        <strong>{sentence(fault.cause)}</strong>
        {#if fault.remedy}{sentence(fault.remedy)}{/if}
      </p>
    {/each}
  </div>
{/if}

<style>
  .faults {
    display: grid;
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
