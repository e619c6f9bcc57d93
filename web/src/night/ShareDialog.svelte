<script lang="ts">
  import { faultsOf } from '../engine/refusal';
  import { makeLink } from '../link/link';
  import LinkBox from '../link/LinkBox.svelte';
  import { download, save, sourceOf } from '../preview/exports.svelte';
  import { bundleFile } from '../store/bundle';
  import type { Night } from '../store/night.svelte';
  import { Dialog, Faults } from '../ui';

  let { night, onclose }: { night: Night; onclose: () => void } = $props();

  const SPOILER = {
    cause: 'this gives away the loot',
    remedy: 'whoever opens it can uncover the referee’s pages, so send raiders the players’ copy',
  };

  async function prepare() {
    const bundle = await night.bundle();
    return { file: bundleFile(bundle, night.title), link: makeLink(bundle) };
  }

  const preparing = prepare();

  function closing(act: () => unknown) {
    act();
    onclose();
  }
</script>

<Dialog title="Share this night" {onclose}>
  <p>Whoever opens it gets these very pages, and a copy of the night to change as he likes.</p>
  {#await preparing}
    <p class="hint" role="status">Making the link…</p>
  {:then { file, link }}
    <LinkBox {link} what="night" title={night.title} onsave={() => closing(() => save(file))} />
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
