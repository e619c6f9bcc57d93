<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import Button from './Button.svelte';
  import { dismiss, notices, type Notice } from './notices.svelte';

  const READING_TIME_MS = 8000;

  /** A passing notice goes by itself, but not from under the pointer or the keyboard's focus. */
  const fade = (notice: Notice) => (element: HTMLElement) => {
    if (notice.stays || notice.progress || notice.tone === 'fault') return;
    const timer = setInterval(() => {
      if (!element.matches(':hover, :focus-within')) dismiss(notice);
    }, READING_TIME_MS);
    return () => clearInterval(timer);
  };

  function act(notice: Notice) {
    dismiss(notice);
    notice.action?.run();
  }
</script>

<section aria-label="Notices" aria-live="polite">
  {#each notices.shown as notice (notice)}
    <div class={['notice', notice.tone]} {@attach fade(notice)}>
      <p role={notice.tone === 'fault' ? 'alert' : undefined}>{notice.text}</p>
      {#if notice.progress}
        <progress aria-label={notice.text} value={notice.progress()}></progress>
      {/if}
      {#if notice.action}
        <Button kind="quiet" onclick={() => act(notice)}><b>{notice.action.label}</b></Button>
      {/if}
      {#if !notice.progress}<Button
          kind="quiet"
          icon={X}
          label="Dismiss"
          onclick={() => dismiss(notice)}
        />{/if}
    </div>
  {/each}
</section>

<style>
  section {
    position: fixed;
    z-index: 20;
    inset: auto var(--space-2) 5rem;
    display: grid;
    gap: var(--space-2);
    justify-items: center;
    pointer-events: none;
  }

  /* Clear of the bars at the foot of a phone. */
  @media (width < 64rem) {
    section {
      bottom: 8rem;
    }
  }

  .notice {
    --accent: var(--gold);
    --wash: #463b31;
    --focus: #9ccdf0;

    display: flex;
    gap: var(--space-1);
    align-items: center;
    max-width: 38rem;
    padding: var(--space-1) var(--space-1) var(--space-1) var(--space-4);
    border: 1px solid #6b5d4c;
    border-left: 4px solid var(--gold);
    border-radius: var(--radius);
    background: #2b241e;
    box-shadow: var(--shadow-float);
    color: #f8f3e8;
    pointer-events: auto;
  }

  progress {
    width: 6rem;
  }

  .fault {
    border-left-color: #f0705a;
  }

  p {
    min-width: 0;
    padding: var(--space-2) var(--space-2) var(--space-2) 0;
    line-height: 1.2;
  }

  .notice :global(button) {
    flex: none;
  }
</style>
