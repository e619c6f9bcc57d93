<!-- An Order's crest, or for a knight who has none a shield with his initial. -->
<script lang="ts">
  import type { Rules } from '../../night/tonight';
  import { entriesOf } from '../../odds/odds';
  import Shield from '../Shield.svelte';

  let { name, order, rules }: { name: string; order?: string | null; rules: Rules } = $props();

  const picture = $derived(entriesOf(rules, 'orders', {}).find(({ id }) => id === order)?.picture);
</script>

<span>
  {#if picture}<img src={picture} alt="" />{:else}<Shield
      of={name}
      letter={[...name][0]?.toUpperCase()}
    />{/if}
</span>

<style>
  span {
    --size: var(--crest, 2.25rem);
    --shield: calc(var(--size) * 0.72);

    display: grid;
    flex: none;
    place-items: center;
    width: var(--size);
    height: var(--size);
  }

  img {
    width: 100%;
    padding: calc(var(--size) * 0.11);
    border-radius: 50%;
    background: var(--medallion);
    box-shadow: 0 0 0 1px var(--hairline);
  }
</style>
