<!-- Which games' rules are printed. -->
<script lang="ts">
  import { games } from '../engine/catalogue';
  import type { Night } from '../store/night.svelte';
  import { Fold, Picks } from '../ui';
  import Flag from './fields/Flag.svelte';
  import { theForm } from './fields/form.svelte';
  import Keyed from './fields/Keyed.svelte';

  let { night }: { night: Night } = $props();

  const form = theForm();
  const open = form.has('reference', 'have');
  const had = $derived(form.list('have'));
  const options = $derived(
    [...new Set([...night.games.map(({ id }) => id), ...had])].map((id) => ({
      value: id,
      label: games.find((game) => game.id === id)?.title ?? id,
    })),
  );
</script>

<Fold title="Rules" note="leave out what you have" {open}>
  <Flag key="reference" />
  {#if had.length > 0 || (form.get('reference') !== false && options.length > 1)}
    <Keyed key="have">
      {#snippet children(field)}
        <Picks {...field} {options} bind:value={() => had, (ids) => form.set('have', ids)} />
      {/snippet}
    </Keyed>
  {/if}
</Fold>
