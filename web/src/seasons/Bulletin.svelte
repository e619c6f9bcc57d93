<!-- The news for the club's chat, as a picture and as text. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Download from '@lucide/svelte/icons/download';
  import Send from '@lucide/svelte/icons/send';
  import type { Snippet } from 'svelte';
  import { engine } from '../engine';
  import { faultsOf, isCancel } from '../engine/refusal';
  import type { Job } from '../engine/types';
  import { save } from '../preview/exports.svelte';
  import { inOurTerms } from '../preview/wording';
  import { Button, Faults, Section, notify, type Problem } from '../ui';

  let { job, children }: { job: Job; children?: Snippet } = $props();

  let text = $state<string>();
  let picture = $state.raw<{ file: File; url: string }>();
  let faults = $state.raw<Problem[]>([]);
  let lines = $state<HTMLElement>();

  async function make(job: Job, signal: AbortSignal) {
    [text, picture, faults] = [undefined, undefined, []];
    const words = await new Blob((await engine.export(job, 'text', { signal })).files).text();
    signal.throwIfAborted();
    text = words.trim();
    const [file] = (await engine.export(job, 'png', { signal })).files;
    signal.throwIfAborted();
    if (!file) return;
    const url = URL.createObjectURL(file);
    signal.addEventListener('abort', () => URL.revokeObjectURL(url));
    picture = { file, url };
  }

  $effect(() => {
    const stale = new AbortController();
    make(job, stale.signal).catch((error) => {
      if (!isCancel(error)) faults = faultsOf(error).map((fault) => inOurTerms(fault));
    });
    return () => stale.abort();
  });

  async function copy(what: string, write: () => Promise<void>, otherwise: () => string) {
    try {
      await write();
      notify({ text: `The ${what} is copied.`, topic: 'copy' });
    } catch {
      notify({ text: `The browser would not copy it. ${otherwise()}`, topic: 'copy' });
    }
  }

  const copyText = () =>
    copy(
      'text',
      () => navigator.clipboard.writeText(text ?? ''),
      () => {
        if (lines) getSelection()?.selectAllChildren(lines);
        return 'It is selected for you to copy.';
      },
    );

  const copyPicture = (file: File) =>
    copy(
      'picture',
      () => navigator.clipboard.write([new ClipboardItem({ [file.type]: file })]),
      () => 'Download it instead.',
    );

  /** The browser's own sheet reports a failure, and closing it is none. */
  const send = (what: { text?: string; files?: File[] }) =>
    navigator.share(what).catch(() => undefined);
</script>

<Faults {faults} />
<div class="columns">
  <Section title="As a picture">
    <div class="row">
      {#if picture && navigator.canShare?.({ files: [picture.file] })}
        <Button
          kind="primary"
          icon={Send}
          aria-label="Send the picture"
          onclick={() => picture && send({ files: [picture.file] })}
        >
          Send
        </Button>
      {/if}
      <Button
        icon={Copy}
        disabled={!picture}
        aria-label="Copy the picture"
        onclick={() => picture && copyPicture(picture.file)}
      >
        Copy
      </Button>
      <Button
        icon={Download}
        disabled={!picture}
        aria-label="Download the picture"
        onclick={() => picture && save(picture.file)}
      >
        Download
      </Button>
    </div>
    <div class="table">
      {#if picture}
        <img class="sheet" src={picture.url} alt="The bulletin, which is also given as text" />
      {:else if faults.length === 0}
        <p class="hint">Drawing it…</p>
      {/if}
    </div>
  </Section>
  <div class="stack side">
    <Section title="As text">
      <div class="row">
        {#if 'share' in navigator}
          <Button
            icon={Send}
            disabled={!text}
            aria-label="Send the text"
            onclick={() => send({ text })}
          >
            Send
          </Button>
        {/if}
        <Button icon={Copy} disabled={!text} aria-label="Copy the text" onclick={copyText}>
          Copy
        </Button>
      </div>
      <p class="card lines" bind:this={lines}>{text}</p>
    </Section>
    {#if children}<Section title="What it tells">{@render children()}</Section>{/if}
  </div>
</div>

<style>
  .columns {
    --column: 20rem;
  }

  .columns,
  .side {
    gap: var(--space-5) var(--space-6);
  }

  .row > :global(button) {
    flex: auto;
    padding-inline: var(--space-2);
  }

  .table {
    display: grid;
    place-items: center;
    min-height: 24rem;
    padding: clamp(0.75rem, 3vw, 2rem);
    border-radius: var(--radius);
    background: var(--table);
  }

  img {
    width: min(100%, 26rem);
  }

  .lines {
    min-height: 8rem;
    font-size: var(--text-s);
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
</style>
