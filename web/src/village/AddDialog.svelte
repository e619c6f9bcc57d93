<script lang="ts">
  import type { VillageEdit, VillageView } from '../engine/types';
  import { Button, Dialog, Group } from '../ui';

  interface Props {
    choices: VillageView['choices'];
    /** Tonight's players who have no start. */
    waiting: string[];
    onadd: (told: string, edit: VillageEdit) => void;
    onclose: () => void;
  }

  let { choices, waiting, onadd, onclose }: Props = $props();

  const groups = $derived([
    {
      label: 'A building',
      isOpen: choices['can-add-area'],
      items: choices.buildings.map(({ kind, title }) => ({
        title,
        edit: { 'add-building': { kind } },
      })),
    },
    {
      label: 'A yard',
      isOpen: choices['can-add-area'],
      items: choices.yards.map(({ kind, title }) => ({ title, edit: { 'add-yard': { kind } } })),
    },
    {
      label: 'A start',
      isOpen: choices['can-add-start'],
      items: [
        ...waiting.map((name) => ({ title: `${name}’s start`, edit: { 'add-start': { name } } })),
        { title: 'Another band', edit: { 'add-start': {} } },
      ],
    },
  ]);
</script>

<Dialog title="Add to the map" {onclose}>
  {#each groups as { label, isOpen, items } (label)}
    <Group {label} hint={isOpen ? undefined : 'The village can take no more: remove one first.'}>
      <div class="items">
        {#each items as { title, edit }, at (at)}
          <Button disabled={!isOpen} onclick={() => onadd(`Added: ${title}.`, edit)}>
            {title}
          </Button>
        {/each}
      </div>
    </Group>
  {/each}
  <p class="hint">It is put on clear ground, for you to drag where you like.</p>
</Dialog>

<style>
  .items {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(7.5rem, 1fr));
    gap: var(--space-2);
  }

  .items > :global(button.button) {
    padding-inline: var(--space-2);
  }
</style>
