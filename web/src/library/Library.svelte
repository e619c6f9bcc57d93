<!-- Every night in this browser, and how safely they are kept. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { tick } from 'svelte';
  import { idOf } from '../club/words';
  import { samples } from '../engine/samples';
  import { begin } from '../home/begin';
  import type { Night } from '../store/night.svelte';
  import { nights } from '../store/nights.svelte';
  import { Button, Masthead, TextField, notify } from '../ui';
  import Keeping from './Keeping.svelte';
  import NightCard from './NightCard.svelte';
  import OpenButton from './OpenButton.svelte';

  /** With more nights than this there is a box to search them. */
  const FEW = 6;

  let search = $state<string>();
  let shelf: HTMLElement;

  const canSearch = $derived(nights.all.length > FEW);
  const listed = $derived(
    nights.all.filter((night) => {
      const words = [night.title, night.values.players, night.games.map((game) => game.title)];
      return !canSearch || idOf(words.flat().join(' ')).includes(idOf(search ?? ''));
    }),
  );

  async function focusOn(night: Night | undefined) {
    await tick();
    const link = night && shelf.querySelector<HTMLElement>(`a[href$="/${night.id}"]`);
    (link ?? document.querySelector('h1'))?.focus();
  }

  function copy(night: Night) {
    const copied = nights.copy(night);
    notify({ text: `Made “${copied.title}”.`, topic: 'copy' });
    void focusOn(copied);
  }

  function remove(night: Night) {
    const [at, text] = [listed.indexOf(night), `Deleted “${night.title}”.`];
    const bringBack = nights.remove(night);
    const run = () => {
      bringBack();
      if (shelf?.isConnected) void focusOn(night);
    };
    notify({ text, topic: night.id, stays: true, action: { label: 'Undo', run } });
    void focusOn(listed[at] ?? listed[at - 1]);
  }
</script>

<div class="page stack">
  <Masthead kicker="The library" title="Your nights">
    <OpenButton />
    <Button kind="primary" icon={Plus} onclick={() => begin()}>New night</Button>
  </Masthead>

  <div class="halves">
    <div class="stack" bind:this={shelf}>
      {#if canSearch}
        <TextField label="Find a night" placeholder="A title, player or game" bind:value={search} />
        <p class="hint" role="status">{search ? `${listed.length} of ${nights.all.length}` : ''}</p>
      {/if}
      {#if nights.all.length === 0}
        <div class="bare stack">
          <div class="fan">
            {#each samples as { game, small }, at (game)}
              <img class="sheet" src={small} alt="" style:--at={at - (samples.length - 1) / 2} />
            {/each}
          </div>
          <h2>No nights yet</h2>
          <p>
            Each night that you plan is kept here as you work. If somebody has sent you one, open
            its file, or drop it on this page.
          </p>
        </div>
      {:else}
        <ul class="plain-list stack">
          {#each listed as night (night.id)}
            <NightCard
              {night}
              oncopy={() => copy(night)}
              onremove={() => remove(night)}
              onrenamed={() => focusOn(night)}
            />
          {/each}
        </ul>
      {/if}
    </div>
    <Keeping />
  </div>
</div>

<style>
  .page {
    gap: var(--space-5);
    padding-block: clamp(1rem, 3vw, 2.5rem) 8rem;
  }

  [role='status'] {
    margin-top: calc(-1 * var(--space-3));
  }

  .bare {
    justify-items: center;
    padding: var(--space-6) var(--space-4);
    overflow: hidden;
    border-radius: var(--radius);
    background: var(--table);
    text-align: center;
  }

  .bare p {
    max-width: 26rem;
  }

  .fan {
    display: grid;
    margin-bottom: var(--space-6);
  }

  .fan img {
    grid-area: 1 / 1;
    width: clamp(6rem, 16vw, 10rem);
    aspect-ratio: 210 / 297;
    object-fit: cover;
    transform-origin: 50% 190%;
    rotate: calc(var(--at) * 11deg);
  }
</style>
