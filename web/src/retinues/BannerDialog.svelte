<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import type { RetinueView } from '../engine/types';
  import { labelOf } from '../preview/wording';
  import { Button, Dialog, Group } from '../ui';
  import Banner from './Banner.svelte';
  import type { Builder } from './builder.svelte';
  import { COLOURS, charges, designs, tinctures, tincturesOf } from './heraldry';

  interface Props {
    builder: Builder;
    view: RetinueView;
    onclose: () => void;
  }

  let { builder, view, onclose }: Props = $props();

  const PARTS: Record<string, string> = {
    field: 'Field',
    second: 'Second colour',
    third: 'Colour of the emblem',
  };

  const id = $props.id();
  const arms = $derived(view.banner ?? {});
  const roll = () => builder.edit([{ banner: null }]);
  const set = (key: string, value: string) =>
    builder.edit(({ banner }) => [{ banner: { ...banner, [key]: value } }]);
</script>

{#snippet radio(key: string, value: string, label: string)}
  <input
    class="overlaid"
    type="radio"
    name="{id}-{key}"
    aria-label={label}
    title={label}
    checked={arms[key] === value}
    onchange={() => set(key, value)}
  />
{/snippet}

<Dialog title="The banner" {onclose}>
  <div class="flown">
    <Banner {arms} />
    <div class="stack">
      <p role="status"><i>{view.blazon}</i></p>
      <div><Button icon={Dices} onclick={roll}>Roll another</Button></div>
    </div>
  </div>
  {#each tincturesOf(arms.design) as key (key)}
    <Group label={PARTS[key] ?? key}>
      <div class="options">
        {#each Object.entries(tinctures) as [tincture, fill] (tincture)}
          <div>
            {@render radio(key, tincture, COLOURS[tincture] ?? tincture)}
            <svg viewBox="0 0 10 10" aria-hidden="true">
              <circle cx="5" cy="5" r="4.8" {fill} />
            </svg>
          </div>
        {/each}
      </div>
    </Group>
  {/each}
  <Group label="Design">
    <div class="options">
      {#each Object.keys(designs) as design (design)}
        <div>
          {@render radio('design', design, labelOf(design))}
          <Banner arms={{ ...arms, design }} />
        </div>
      {/each}
    </div>
  </Group>
  <Group label="Emblem">
    <div class="options">
      {#each Object.keys(charges) as charge (charge)}
        <div>
          {@render radio('charge', charge, labelOf(charge))}
          <Banner arms={{ ...arms, design: 'plain', charge }} />
        </div>
      {/each}
    </div>
  </Group>
  <div><Button kind="primary" onclick={onclose}>Done</Button></div>
</Dialog>

<style>
  .flown {
    --banner-size: 6.5rem;
    --gap: var(--space-2);

    position: sticky;
    top: 0;
    z-index: 1;
    display: flex;
    gap: var(--space-4);
    align-items: center;
    padding: var(--space-2) 1px;
    background: var(--ground);
  }

  .options {
    --banner-size: 100%;

    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(var(--target), 1fr));
    gap: 2px;
  }

  .options > div {
    position: relative;
    display: grid;
    padding: 4px;
    border-radius: var(--radius);
  }

  .options > :has(:checked) {
    background: var(--accent);
  }

  .options > :has(:focus-visible) {
    outline: 3px solid var(--focus);
  }

  circle {
    stroke: var(--edge);
    stroke-width: 0.3;
  }
</style>
