<!-- The nights that a retinue may join. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { KeptFile } from '../store/kept-file';
  import type { Night } from '../store/night.svelte';
  import { nights } from '../store/nights.svelte';
  import { Button, Dialog, go, href, notify } from '../ui';
  import { tell } from './builder.svelte';
  import { hasJoined, join } from './joining';

  let { retinue, onclose }: { retinue: KeptFile; onclose: () => void } = $props();

  const when = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });

  async function addTo(night: Night) {
    const undo = await join(night, retinue);
    go(href(['night', night.id]));
    notify({ text: `“${retinue.title}” has joined.`, action: { label: 'Undo', run: undo } });
  }
</script>

<Dialog title="Add it to a night" kicker={retinue.title} {onclose}>
  <p>{retinue.stored.about.line}. It is kept under Retinues, and a night prints it as it stands.</p>
  <div class="stack nights">
    {#each nights.all as night (night.id)}
      <Button onclick={() => addTo(night).catch(tell)}>
        <b>{night.title}</b>
        <span class="hint">
          {hasJoined(night, retinue) ? 'has it already' : when.format(night.changed)}
        </span>
      </Button>
    {/each}
    <Button
      kind="primary"
      icon={Plus}
      onclick={() => addTo(nights.create({ retinue: {} })).catch(tell)}
    >
      A new night
    </Button>
    <Button kind="quiet" onclick={onclose}>Only look at it</Button>
  </div>
</Dialog>

<style>
  .nights {
    gap: var(--space-2);
  }
</style>
