<!-- The tiles, which lie face down until they are asked for. -->
<script lang="ts">
  import ArrowLeftRight from '@lucide/svelte/icons/arrow-left-right';
  import Dices from '@lucide/svelte/icons/dices';
  import Eye from '@lucide/svelte/icons/eye';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Lock from '@lucide/svelte/icons/lock';
  import LockOpen from '@lucide/svelte/icons/lock-open';
  import Scale from '@lucide/svelte/icons/scale';
  import { capital } from '../club/words';
  import type { VillageView } from '../engine/types';
  import { Button, Section, Select } from '../ui';
  import Breaches from './Breaches.svelte';
  import type { Loot } from './loot.svelte';
  import type { Mapper } from './mapper.svelte';
  import Shares from './Shares.svelte';

  let { mapper, view, loot }: { mapper: Mapper; view: VillageView; loot: Loot } = $props();

  const options = $derived(
    view.choices.tiles.map(({ id, label, holds, left }) => ({
      value: id,
      label: `${capital(label)}: ${holds}${left > 0 ? '' : ' (none in the bag)'}`,
    })),
  );

  function lock(area: number, locked: boolean) {
    const told = `${locked ? 'Locked' : 'Unlocked'} the tile of ${area}.`;
    void mapper.tap(told, { 'lock-tile': { area, locked } });
  }

  const reveal = (row: Element) => row.scrollIntoView({ block: 'nearest' });
</script>

<div class="stack close">
  <p>
    {#if loot.isUncovered}
      Drag one tile onto another to swap them, or pick one to change it. Red ones are defended.
    {:else}
      The tiles lie face down. Uncover them when no raider is looking, to swap them or choose one.
    {/if}
  </p>
  <Button
    kind="primary"
    icon={loot.isUncovered ? EyeOff : Eye}
    onclick={() => (loot.isUncovered ? loot.cover() : (loot.isUncovered = true))}
  >
    {loot.isUncovered ? 'Cover' : 'Uncover'} the loot
  </Button>
  <div class="acts">
    <Button icon={Dices} onclick={() => mapper.tap('Dealt again.', { reroll: { what: 'loot' } })}>
      Deal again
    </Button>
    <Button icon={Scale} onclick={() => mapper.tap('Made the deal fair.', 'fair')}>
      Make it fair
    </Button>
  </div>
  <p class="hint">Both leave a locked tile where it is.</p>
</div>

{#if loot.isUncovered}
  <Breaches {mapper} breaches={view.breaches.filter((it) => it.secret)} />
  <Section title="Each start’s share"><Shares {view} /></Section>
  <Section title="The tiles">
    <ul class="plain-list">
      {#each view.areas as { number: area, title, tile, label, holds, defended, locked } (area)}
        {const isChosen = $derived(area === loot.chosen)}
        <li class={{ chosen: isChosen }} {@attach isChosen && reveal}>
          <button
            type="button"
            class="area"
            aria-expanded={isChosen}
            onclick={() => loot.pick(isChosen ? undefined : area)}
          >
            <span class="words">
              <b>{area}. {title}</b>
              <span class="hint">{capital(holds)}</span>
            </span>
            {#if locked}<Lock size={18} role="img" aria-label="locked" />{/if}
            <span class={['face', { defended }]}>{[...label].length > 2 ? '–' : label}</span>
          </button>
          {#if isChosen}
            <div class="stack close controls">
              <Select
                label="Tile of {area}"
                hideLabel
                {options}
                value={tile}
                onchange={(tile) =>
                  mapper.tap(`Chose a tile for ${area}.`, { 'choose-tile': { area, tile } })}
              />
              <div class="acts">
                <Button icon={ArrowLeftRight} onclick={() => (loot.isSwapping = !loot.isSwapping)}>
                  {loot.isSwapping ? 'Do not swap' : 'Swap with…'}
                </Button>
                <Button icon={locked ? LockOpen : Lock} onclick={() => lock(area, !locked)}>
                  {locked ? 'Unlock' : 'Lock'}
                </Button>
              </div>
            </div>
          {/if}
        </li>
      {/each}
    </ul>
  </Section>
{/if}

<style>
  .close {
    gap: var(--space-2);
  }

  .acts {
    display: flex;
    gap: var(--space-2);
  }

  .acts > :global(button.button) {
    flex: 1 1 auto;
    padding-inline: var(--space-2);
  }

  .acts :global(svg) {
    color: var(--accent);
  }

  li {
    border-bottom: 1px dotted var(--hairline);
    scroll-margin: var(--space-2);
  }

  .chosen {
    border-radius: var(--radius);
    background: var(--wash);
  }

  .area {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    width: 100%;
    min-height: var(--target);
    padding: var(--space-1) var(--space-2);
    border: 0;
    background: none;
    text-align: left;
  }

  .words {
    display: grid;
    flex: 1;
    min-width: 0;
    line-height: 1.15;
  }

  .face {
    display: grid;
    place-items: center;
    width: 2rem;
    height: 2rem;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: #fbecc0;
    color: #1f1a15;
    font-weight: 700;
  }

  .defended {
    background: var(--red);
    color: var(--on-red);
  }

  .controls {
    padding: var(--space-1) var(--space-2) var(--space-2);
  }
</style>
