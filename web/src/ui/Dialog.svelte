<!-- Shown for as long as it is mounted: `{#if isOpen}<Dialog onclose={…}>…</Dialog>{/if}`. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import Button from './Button.svelte';
  import Masthead from './Masthead.svelte';

  interface Props {
    title: string;
    kicker?: string;
    onclose: () => void;
    children: Snippet;
  }

  let { title, kicker, onclose, children }: Props = $props();

  const id = $props.id();

  function show(dialog: HTMLDialogElement) {
    const opener = document.activeElement;
    const closeFromOutside = (event: Event) => event.target === dialog && dialog.close();
    dialog.addEventListener('mousedown', closeFromOutside);
    dialog.showModal();
    return () => opener instanceof HTMLElement && opener.focus();
  }
</script>

<dialog aria-labelledby={id} {onclose} {@attach show}>
  <div class="stack">
    <Masthead {title} {kicker} {id} level={2}>
      <Button kind="quiet" icon={X} label="Close" onclick={onclose} />
    </Masthead>
    {@render children()}
  </div>
</dialog>

<style>
  dialog {
    width: min(100%, 34rem);
    max-width: none;
    max-height: 92dvh;
    padding: 0;
    border: 1px solid var(--hairline);
    border-radius: 6px;
    background: var(--ground);
    box-shadow: var(--shadow-float);
    color: inherit;
    overscroll-behavior: contain;
  }

  dialog::backdrop {
    background: rgb(20 12 6 / 60%);
  }

  .stack {
    padding: var(--space-5);
  }

  @media (max-width: 34rem) {
    dialog {
      margin-bottom: 0;
      border-radius: 10px 10px 0 0;
    }

    .stack {
      padding: var(--space-4);
    }
  }
</style>
