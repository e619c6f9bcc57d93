<!-- A button that drops a list of other buttons. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import type { Snippet } from 'svelte';
  import Button from './Button.svelte';

  let { label, children }: { label: string; children: Snippet } = $props();

  let isOpen = $state(false);
  let menu: HTMLElement;

  function close() {
    if (!isOpen) return;
    isOpen = false;
    menu.querySelector('button')?.focus();
  }

  function follow({ target, type }: Event) {
    if (!(target instanceof Element) || !menu.contains(target)) isOpen = false;
    else if (type === 'click' && target.closest('.items button')) close();
  }
</script>

<svelte:window
  onclick={follow}
  onfocusin={follow}
  onkeydown={({ key }) => key === 'Escape' && close()}
/>

<div class="menu" bind:this={menu}>
  <Button icon={ChevronDown} {label} aria-expanded={isOpen} onclick={() => (isOpen = !isOpen)} />
  <div class="items" role="group" aria-label={label} hidden={!isOpen}>{@render children()}</div>
</div>

<style>
  .menu {
    display: flex;
  }

  /* It hangs from the nearest positioned ancestor. */
  .items {
    position: absolute;
    z-index: 10;
    top: calc(100% + var(--space-1));
    left: 0;
    display: grid;
    max-height: 65dvh;
    padding: var(--space-1);
    overflow-y: auto;
    border: 1px solid var(--hairline);
    border-radius: var(--radius);
    background: var(--raised);
    box-shadow: var(--shadow-float);
  }

  .items > :global(button.quiet) {
    justify-content: start;
    color: var(--ink);
    outline-offset: -3px;
  }
</style>
