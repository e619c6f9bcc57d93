<!-- A knight's Order and advantages, in place of a roll. The plan has `Ann=cabbage+strength`. -->
<script lang="ts">
  import { Group, Select } from '../../ui';
  import { theForm } from '../fields/form.svelte';
  import Keyed from '../fields/Keyed.svelte';
  import Tags from '../fields/Tags.svelte';
  import { choicesIn, isSameName, type Rules } from '../tonight';

  let { riders, rules }: { riders: string[]; rules: Rules } = $props();

  const form = theForm();
  const orders = $derived([
    { value: undefined, label: 'By the dice' },
    ...choicesIn(rules.orders, 'short'),
  ]);

  const stated = $derived(
    form.list('joust.knight').map((entry) => {
      const cut = entry.lastIndexOf('=');
      const honours = entry.slice(cut + 1).split('+');
      const ids = honours.map((id) => id.trim().toLowerCase().replaceAll(/[ _]/g, '-'));
      return { entry, name: entry.slice(0, cut).trim(), honours: ids };
    }),
  );

  /** One who no longer rides is listed too, so that his Order can be taken back. */
  const names = $derived([
    ...riders,
    ...stated.map(({ name }) => name).filter((name) => !riders.some((it) => isSameName(it, name))),
  ]);

  function give(name: string, order: string | undefined, advantages: string[]) {
    const others = stated.filter((it) => !isSameName(it.name, name)).map(({ entry }) => entry);
    const own = order ? [`${name}=${[order, ...advantages].join('+')}`] : [];
    form.set('joust.knight', [...others, ...own]);
  }
</script>

<Keyed key="joust.knight">
  {#snippet children(field)}
    <Group {...field} hideLabel>
      {#each names as name, at (at)}
        {const [order, ...advantages] = $derived(
          stated.find((it) => isSameName(it.name, name))?.honours ?? [],
        )}
        <div class="beside">
          <b aria-hidden="true">{name}</b>
          <Select
            label="{name}’s Order"
            hideLabel
            options={orders}
            value={order}
            onchange={(next) => give(name, next, advantages)}
          />
          {#if order}
            <Tags
              label="{name}’s advantages"
              hideLabel
              prompt="Add an advantage"
              options={choicesIn(rules.advantages)}
              value={advantages}
              onchange={(next) => give(name, order, next)}
            />
          {/if}
        </div>
      {/each}
    </Group>
  {/snippet}
</Keyed>
