<!-- Every retinue in this browser, and the ways to start one. -->
<script lang="ts">
  import PencilLine from '@lucide/svelte/icons/pencil-line';
  import Keeping from '../library/Keeping.svelte';
  import OpenButton from '../library/OpenButton.svelte';
  import ShelfCard from '../library/ShelfCard.svelte';
  import type { KeptFile } from '../store/kept-file';
  import { retinues } from '../store/retinues';
  import { Button, Dialog, Masthead, Section, TextField, href, notify } from '../ui';
  import Banner from './Banner.svelte';
  import { Builder } from './builder.svelte';
  import { saveRetinue } from './raising';
  import Start from './Start.svelte';

  let renaming = $state.raw<KeptFile>();
  let name = $state<string>();

  async function rename(retinue: KeptFile, event: Event) {
    event.preventDefault();
    await new Builder(retinue).edit([{ name: name?.trim() || null }]);
    renaming = undefined;
  }

  function remove(retinue: KeptFile) {
    const text = `Deleted “${retinue.title}”.`;
    const action = { label: 'Undo', run: retinues.remove(retinue) };
    notify({ text, topic: retinue.id, stays: true, action });
    document.querySelector('h1')?.focus();
  }
</script>

<div class="page stack">
  <Masthead kicker="Pig Wars LMV" title="Your retinues"><OpenButton /></Masthead>
  <div class="halves">
    <div class="stack parts">
      {#if retinues.all.length > 0}
        <ul class="plain-list stack">
          {#each retinues.all as retinue (retinue.id)}
            {const { line, banner } = $derived(retinue.stored.about)}
            <ShelfCard
              kept={retinue}
              href={href(['retinue', retinue.id])}
              games={banner ? [] : ['retinue']}
              onrename={() => ([renaming, name] = [retinue, retinue.title])}
              oncopy={() => notify({ text: `Made “${retinues.copy(retinue).title}”.` })}
              onsave={() => saveRetinue(retinue)}
              onremove={() => remove(retinue)}
            >
              <p class="hint">{line}</p>
              {#snippet emblem()}{#if banner}<Banner arms={banner} />{/if}{/snippet}
            </ShelfCard>
          {/each}
        </ul>
      {/if}
      <Section title="Raise a retinue"><Start /></Section>
    </div>
    <div class="stack parts">
      <Section title="Prefer a pencil?">
        <p>A muster form has a list’s limits, and room for every group.</p>
        <div>
          <Button icon={PencilLine} href={href(['muster-form'])}>Print a muster form</Button>
        </div>
      </Section>
      <Keeping />
    </div>
  </div>
</div>

{#if renaming}
  {const retinue = $derived(renaming)}
  <Dialog title="Rename this retinue" onclose={() => (renaming = undefined)}>
    <form class="stack" onsubmit={(event) => rename(retinue, event)}>
      <TextField label="Name" hint="With none, it goes by its leader’s." bind:value={name} />
      <div><Button kind="primary" type="submit">Rename</Button></div>
    </form>
  </Dialog>
{/if}

<style>
  .parts {
    gap: var(--space-6);
  }
</style>
