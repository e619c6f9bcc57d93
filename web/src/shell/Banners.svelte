<!-- What concerns every screen, for as long as it is true. -->
<script lang="ts">
  import { engine } from '../engine';
  import { offline } from '../offline/offline.svelte';
  import { store } from '../store/store.svelte';
  import Button from '../ui/Button.svelte';
  import { sentence, type Problem } from '../ui/problem';
  import { href } from '../ui/router.svelte';
</script>

{#snippet told({ cause, remedy }: Problem)}
  <p><strong>{sentence(cause)}</strong> {remedy ? sentence(remedy) : ''}</p>
{/snippet}

{#if store.fault}
  <div class="banner" role="alert">
    {@render told(store.fault)}
    <Button href={href(['nights'])}>Back up your work</Button>
  </div>
{/if}
{#if engine.status.state === 'failed'}
  <div class="banner" role="alert">
    {#each engine.status.faults as fault (fault)}{@render told(fault)}{/each}
    <Button onclick={() => engine.retry()}>Try again</Button>
  </div>
{/if}
{#if offline.hasUpdate}
  <div class="banner" role="status">
    <p><strong>A new version of playaid is ready.</strong> Your work stays as it is.</p>
    <Button onclick={() => offline.update()}>Update now</Button>
  </div>
{/if}

<style>
  .banner {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-4);
    align-items: center;
    justify-content: center;
    padding: var(--space-2) var(--space-4);
    border-bottom: 1px solid var(--edge);
    background: var(--warn-wash);
    font-size: var(--text-s);
  }
</style>
