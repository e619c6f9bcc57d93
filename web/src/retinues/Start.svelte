<!-- A size and a list, from which to raise a retinue by hand or by the dice. -->
<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import type { RetinueEdit } from '../engine/types';
  import Waiting from '../preview/Waiting.svelte';
  import { inOurTerms } from '../preview/wording';
  import { Button, Faults, go, href } from '../ui';
  import Emblem from '../ui/Emblem.svelte';
  import { tell } from './builder.svelte';
  import { Lists } from './lists.svelte';
  import { raise } from './raising';
  import Size from './Size.svelte';

  const lists = new Lists();
  let isRaising = false;

  async function start(...edits: RetinueEdit[]) {
    if (isRaising) return;
    isRaising = true;
    await raise(edits).then(({ id }) => go(href(['retinue', id])), tell);
    isRaising = false;
  }
</script>

<Faults faults={lists.faults.map((fault) => inOurTerms(fault))} />
{#if lists.view}
  {const { figures, sizes } = $derived(lists.view)}
  <div class="intro">
    <div class="wide-only"><Emblem game="retinue" size="5rem" /></div>
    <p>Pick a list to raise it man by man, or roll one and change what you like.</p>
    <Size {figures} {sizes} onsize={(size) => lists.resize(size)} />
  </div>
  <ul class="plain-list columns">
    {#each lists.view.lists as { id: list, name, troops } (list)}
      <li>
        <button onclick={() => start({ list }, { figures })}>
          <b>{name}</b>
          <span class="hint shares">
            {#each troops.split(/(?<=, )/) as share (share)}<span>{share}</span>{/each}
          </span>
        </button>
        <Button
          kind="quiet"
          icon={Dices}
          aria-label="Roll: {name}"
          onclick={() => start({ list }, { figures }, 'roll')}
        >
          Roll
        </Button>
      </li>
    {/each}
  </ul>
{:else if lists.faults.length === 0}
  <Waiting />
{/if}

<style>
  .intro {
    display: flex;
    gap: var(--space-4);
    align-items: center;
  }

  .intro > p {
    flex: 1;
  }

  .intro > :global(:last-child) {
    width: 9.5rem;
  }

  ul {
    --column: 19rem;
    --gap: var(--space-3);

    align-items: stretch;
  }

  li {
    display: flex;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--raised);
  }

  li > button {
    display: grid;
    flex: 1;
    gap: 2px;
    align-content: start;
    padding: var(--space-3);
    border: 0;
    border-right: 1px solid var(--hairline);
    border-radius: var(--radius) 0 0 var(--radius);
    background: none;
    line-height: 1.15;
    text-align: left;
  }

  .shares {
    display: flex;
    flex-wrap: wrap;
    column-gap: 0.25em;
  }

  li > button:hover {
    background: var(--wash);
  }

  li > :global(:last-child) {
    flex: 0 0 3.75rem;
    flex-direction: column;
    gap: 2px;
    font-size: var(--text-s);
  }
</style>
