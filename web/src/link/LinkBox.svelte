<!-- A link to copy or send, and a file in its place where the link would not do. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Download from '@lucide/svelte/icons/download';
  import Send from '@lucide/svelte/icons/send';
  import { Button, Faults, Field } from '../ui';
  import type { Link } from './link';

  interface Props {
    link: Link;
    /** What it leads to. */
    what: 'night' | 'retinue';
    title: string;
    onsave: () => unknown;
  }

  let { link, what, title, onsave }: Props = $props();

  const { url, isTooLong, isLocal } = $derived(link);
  const isFileBetter = $derived(isTooLong || isLocal);
  const tooLong = $derived({
    cause: 'this link is too long for most chats, which would cut it short',
    remedy: `send the ${what} as a file instead, to be opened or dropped in playaid`,
  });
  const local = $derived({
    cause: 'this link points at your own computer',
    remedy: `for somebody else, send the ${what} as a file`,
  });

  let box = $state<HTMLInputElement>();
  let told = $state('');

  async function copy() {
    try {
      await navigator.clipboard.writeText(url);
      told = 'The link is copied.';
    } catch {
      box?.select();
      told = 'The browser would not copy it. It is selected for you to copy.';
    }
  }

  /** The browser's own sheet reports a failure, and closing it is none. */
  const send = () => navigator.share({ title, url }).catch(() => undefined);
</script>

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
<Faults tone="warning" faults={isTooLong ? [tooLong] : isLocal ? [local] : []} />
<div class="row">
  <Button kind={isFileBetter ? 'plain' : 'primary'} icon={Copy} onclick={copy}>
    Copy the link
  </Button>
  {#if 'share' in navigator && !isFileBetter}
    <Button icon={Send} onclick={send}>Send it</Button>
  {/if}
  <Button kind={isFileBetter ? 'primary' : 'plain'} icon={Download} onclick={onsave}>
    Save as a file
  </Button>
</div>
<p role="status" class={told ? 'told' : 'visually-hidden'}>{told}</p>

<style>
  .row > :global(button) {
    flex: auto;
  }

  .told {
    color: var(--good);
    font-weight: 700;
  }
</style>
