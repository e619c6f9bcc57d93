<!-- The list and size, every share of the retinue, and its name. -->
<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import Sparkles from '@lucide/svelte/icons/wand-sparkles';
  import type { RetinueView } from '../engine/types';
  import { Button, Section, Select } from '../ui';
  import Breaches from './Breaches.svelte';
  import type { Builder } from './builder.svelte';
  import NameBox from './NameBox.svelte';
  import Share from './Share.svelte';
  import Size from './Size.svelte';
  import { POSTS } from './wording';

  let { builder, view }: { builder: Builder; view: RetinueView } = $props();

  /** With more troop types than this, those that have no men wait in a list. */
  const MOST_SHOWN = 7;

  const isLong = $derived(view.shares.length > MOST_SHOWN);
  const waiting = $derived(
    view.shares.filter((it) => isLong && !it.guns && it.count + it.least === 0),
  );
  const whole = $derived(view.breaches.filter((it) => it.troop === null && !it['is-lack']));
</script>

<div class="army">
  <Select
    label="List"
    options={view.lists.map(({ id, name }) => ({ value: id, label: name }))}
    bind:value={() => view.list, (list) => builder.edit([{ list }])}
  />
  <Size
    sizes={view.sizes}
    figures={view.figures}
    onsize={(figures) => builder.edit([{ figures }])}
  />
</div>
<div class="stack whole" tabindex="-1">
  <Breaches {builder} breaches={whole} />
  <div class="row">
    <Button
      kind={view.breaches.length > 0 ? 'primary' : 'plain'}
      icon={Sparkles}
      aria-disabled={view.breaches.length === 0}
      onclick={() => builder.edit(['finish'])}
    >
      Finish it for me
    </Button>
    <Button kind="quiet" icon={Dices} onclick={() => builder.edit(['roll'])}>Roll afresh</Button>
  </div>
</div>

<Section title="Troops">
  {#each view.shares.filter((it) => !waiting.includes(it)) as share (share.troop)}
    <Share {builder} {view} {share} />
  {/each}
  {#if waiting.length > 0}
    <Select
      label="Add another troop"
      options={[
        { value: '', label: 'Choose a troop…' },
        ...waiting.map(({ troop, name }) => ({ value: troop, label: name })),
      ]}
      bind:value={() => '', (add) => add && builder.edit([{ add }], { opens: true })}
    />
  {/if}
  <p class="hint">
    {#if view.ruling}{view.ruling.replace(/\.$/, '†.')}{/if}
    † marks our rulings. Strength is one: the variant has no points, so it is only a guide.
  </p>
</Section>

<Section title="Names">
  <NameBox
    label="Name of the retinue"
    placeholder={view.title}
    name={view.name}
    onname={(name) => builder.edit([{ name }])}
  />
  <NameBox
    label="Your name"
    hint="Your host’s night then hands you this roster."
    name={view.player}
    onname={(player) => builder.edit([{ player }])}
  />
  {#each view.officers.filter((it) => it.name) as officer (officer.role)}
    <p>
      {POSTS[officer.role]}: <b>{officer.name}</b>
      {#if !officer['is-chosen']}
        <span class="hint">as the best man, until you choose one under a group’s Names</span>
      {/if}
    </p>
  {/each}
</Section>

<style>
  .whole {
    gap: var(--space-3);
  }

  .army {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-3);
  }

  .army > :global(:first-child) {
    flex: 9 1 15rem;
    min-width: 0;
  }

  .army > :global(:last-child) {
    flex: 1 1 9.5rem;
  }
</style>
