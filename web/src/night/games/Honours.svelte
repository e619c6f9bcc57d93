<!-- A knight's Order and advantages, in place of a roll. The engine has `Ann=cabbage+strength`. -->
<script lang="ts" module>
  export function statedIn(entries: string[]) {
    return entries.map((entry) => {
      const cut = entry.lastIndexOf('=');
      const honours = entry.slice(cut + 1).split('+');
      const ids = honours.map((id) => id.trim().toLowerCase().replaceAll(/[ _]/g, '-'));
      return { entry, name: entry.slice(0, cut).trim(), honours: ids };
    });
  }
</script>

<script lang="ts">
  import { Select } from '../../ui';
  import Tags from '../fields/Tags.svelte';
  import { choicesIn, isSameName, type Rules } from '../tonight';

  interface Props {
    riders: string[];
    rules: Rules;
    value: string[];
    onchange: (entries: string[]) => void;
  }

  let { riders, rules, value, onchange }: Props = $props();

  const orders = $derived([
    { value: undefined, label: 'By the dice' },
    ...choicesIn(rules.orders, 'short'),
  ]);
  const stated = $derived(statedIn(value));

  /** One who no longer rides is listed too, so that his Order can be taken back. */
  const names = $derived([
    ...riders,
    ...stated.map(({ name }) => name).filter((name) => !riders.some((it) => isSameName(it, name))),
  ]);

  function give(name: string, order: string | undefined, advantages: string[]) {
    const others = stated.filter((it) => !isSameName(it.name, name)).map(({ entry }) => entry);
    const own = order ? [`${name}=${[order, ...advantages].join('+')}`] : [];
    onchange([...others, ...own]);
  }
</script>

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
