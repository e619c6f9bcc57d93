<!-- Re-rolls what was last re-rolled, or anything else, and steps between rolls. -->
<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import Redo from '@lucide/svelte/icons/redo-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import type { Night } from '../store/night.svelte';
  import { Button } from '../ui';
  import Emblem from '../ui/Emblem.svelte';
  import Menu from '../ui/Menu.svelte';
  import { EVERYTHING, everyRoll, type Roll } from './rolls';

  interface Props {
    night: Night;
    last: Roll;
    onroll: (roll: Roll) => void;
  }

  let { night, last, onroll }: Props = $props();

  const rolls = $derived(everyRoll(night));
  const ready = $derived(rolls.find((roll) => roll.key === last.key) ?? EVERYTHING);
  const count = $derived(night.rolls.length);

  const step = (by: number) =>
    night.rollAt + by in night.rolls && night.goToRoll(night.rollAt + by);
</script>

<div class="split">
  <Button icon={Dices} onclick={() => onroll(ready)}>Re-roll {ready.what}</Button>
  <Menu label="What to re-roll">
    {#each rolls as roll (roll.key)}
      {const game = $derived(roll.key === `${roll.game}.seed` && roll.game)}
      <Button kind="quiet" onclick={() => onroll(roll)}>
        <span class={['item', { plain: !game }]}>
          {#if game}<Emblem {game} size="2rem" />{/if} Re-roll {roll.what}
        </span>
      </Button>
    {/each}
  </Menu>
</div>
<div class="steps">
  <Button
    kind="quiet"
    icon={Undo}
    label="Earlier roll"
    aria-disabled={night.rollAt <= 0}
    onclick={() => step(-1)}
  />
  <span class="hint" aria-live="polite">
    {#if count > 1}<span class="visually-hidden">Roll</span> {night.rollAt + 1} of {count}{/if}
  </span>
  <Button
    kind="quiet"
    icon={Redo}
    label="Later roll"
    aria-disabled={night.rollAt >= count - 1}
    onclick={() => step(1)}
  />
</div>

<style>
  .split {
    position: relative;
    display: flex;
  }

  .split > :global(button.button) {
    padding-inline: var(--space-3);
    border-right: 0;
    border-radius: var(--radius) 0 0 var(--radius);
  }

  .split > :global(div > button.button) {
    border-radius: 0 var(--radius) var(--radius) 0;
  }

  .split :global(svg) {
    color: var(--accent);
  }

  .steps {
    position: relative;
    display: flex;
    align-items: center;
  }

  /* Where there is no room for the count, it is only spoken. */
  @container (width < 23.5rem) {
    .hint {
      position: absolute;
      width: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }

  @container (width < 20.5rem) {
    .split > :global(button svg) {
      display: none;
    }
  }

  .item {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    padding-right: var(--space-3);
  }

  .plain {
    padding-left: calc(2rem + var(--space-3));
  }
</style>
