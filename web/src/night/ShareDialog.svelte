<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Download from '@lucide/svelte/icons/download';
  import Send from '@lucide/svelte/icons/send';
  import { faultsOf } from '../engine/refusal';
  import { makeLink } from '../link/link';
  import { download, save, sourceOf } from '../preview/exports.svelte';
  import { bundleFile } from '../store/bundle';
  import type { Night } from '../store/night.svelte';
  import { Button, Dialog, Faults, Field } from '../ui';

  let { night, onclose }: { night: Night; onclose: () => void } = $props();

  const SPOILER = {
    cause: 'this gives away the loot',
    remedy: 'whoever opens it can uncover the referee’s pages, so send raiders the players’ copy',
  };
  const TOO_LONG = {
    cause: 'this link is too long for most chats, which would cut it short',
    remedy: 'send the night as a file instead, to be opened or dropped in playaid',
  };
  const LOCAL = {
    cause: 'this link points at your own computer',
    remedy: 'for somebody else, send the night as a file',
  };

  async function prepare() {
    const bundle = await night.bundle();
    return { file: bundleFile(bundle, night.title), ...makeLink(bundle) };
  }

  const preparing = prepare();
  let box = $state<HTMLInputElement>();
  let told = $state('');

  async function copy(url: string) {
    try {
      await navigator.clipboard.writeText(url);
      told = 'The link is copied.';
    } catch {
      box?.select();
      told = 'The browser would not copy it. It is selected for you to copy.';
    }
  }

  /** The browser's own sheet reports a failure, and closing it is none. */
  const send = (url: string) => navigator.share({ title: night.title, url }).catch(() => undefined);

  function closing(act: () => unknown) {
    act();
    onclose();
  }
</script>

<Dialog title="Share this night" {onclose}>
  <p>Whoever opens it gets these very pages, and a copy of the night to change as he likes.</p>
  {#await preparing}
    <p class="hint" role="status">Making the link…</p>
  {:then { url, file, isTooLong, isLocal }}
    {const isFileBetter = $derived(isTooLong || isLocal)}
    <Field label="Link">
      {#snippet children(ties)}
        <input
          class="input"
          readonly
          value={url}
          onfocus={() => box?.select()}
          bind:this={box}
          {...ties}
        />
      {/snippet}
    </Field>
    <Faults tone="warning" faults={isTooLong ? [TOO_LONG] : isLocal ? [LOCAL] : []} />
    <div class="row">
      <Button kind={isFileBetter ? 'plain' : 'primary'} icon={Copy} onclick={() => copy(url)}>
        Copy the link
      </Button>
      {#if 'share' in navigator && !isFileBetter}
        <Button icon={Send} onclick={() => send(url)}>Send it</Button>
      {/if}
      <Button
        kind={isFileBetter ? 'primary' : 'plain'}
        icon={Download}
        onclick={() => closing(() => save(file))}
      >
        Save as a file
      </Button>
    </div>
    <p role="status" class={told ? 'told' : 'visually-hidden'}>{told}</p>
    {#if night.givesAwayLoot}
      {const copy = $derived(sourceOf(night.job({ only: 'players' })))}
      {const fix = $derived({
        label: 'Download the players’ copy',
        run: () => closing(() => download(copy)),
      })}
      <Faults tone="warning" faults={[{ ...SPOILER, fix }]} />
    {/if}
  {:catch error}
    <Faults faults={faultsOf(error)} />
  {/await}
</Dialog>

<style>
  .row > :global(button) {
    flex: auto;
  }

  .told {
    color: var(--good);
    font-weight: 700;
  }
</style>
