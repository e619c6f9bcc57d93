<script lang="ts">
  import { untrack } from 'svelte';
  import type { Responded } from '../engine/types';
  import LinkBox from '../link/LinkBox.svelte';
  import { Dialog, Faults, TextField } from '../ui';
  import type { Builder } from './builder.svelte';
  import { linkTo } from './link';
  import { saveRetinue } from './raising';

  interface Props {
    builder: Builder;
    shown: Responded<'retinue'>;
    onclose: () => void;
  }

  let { builder, shown, onclose }: Props = $props();

  const UNFINISHED = {
    cause: 'it is not ready to play',
    fix: { label: 'Finish it for me', run: () => builder.edit(['finish']) },
  };
  const NAMELESS = {
    cause: 'to fit a chat, this link names only the officers',
    remedy: 'send the file to keep every name',
  };

  /** It is passed on at each letter, so that the link has it by the time that it is copied. */
  let player = $state(untrack(() => shown.view.player ?? undefined));

  const whole = $derived(linkTo(shown.brief));
  const link = $derived(whole.isTooLong ? linkTo(shown.briefest) : whole);

  function save() {
    saveRetinue(builder.retinue);
    onclose();
  }
</script>

<Dialog title="Send it to your host" {onclose}>
  <p>The link holds the whole retinue. Your host opens it, and adds it to a night.</p>
  <Faults tone="warning" faults={shown.view.breaches.length > 0 ? [UNFINISHED] : []} />
  <TextField
    label="Your name"
    hint="The night then hands you this roster."
    bind:value={player}
    onchange={(typed) => builder.edit([{ player: typed?.trim() || null }])}
  />
  <LinkBox {link} what="retinue" title={shown.view.title} onsave={save} />
  <Faults tone="warning" faults={link === whole ? [] : [NAMELESS]} />
</Dialog>
