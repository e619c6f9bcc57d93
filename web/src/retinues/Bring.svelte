<!-- In a night: takes a member's link, or a retinue that is kept here. -->
<script lang="ts">
  import { faultsOf } from '../engine/refusal';
  import { withLine } from '../library/wording';
  import type { KeptFile } from '../store/kept-file';
  import type { Night } from '../store/night.svelte';
  import { retinues } from '../store/retinues';
  import { Select, TextField, href, notify, type Problem } from '../ui';
  import { hasJoined, join } from './joining';
  import { textIn } from './link';
  import { adoptRetinue } from './raising';

  let { night }: { night: Night } = $props();

  let pasted = $state<string>();
  let faults = $state.raw<Problem[]>([]);

  const joined = $derived(retinues.all.filter((it) => hasJoined(night, it)));
  const offered = $derived(retinues.all.filter((it) => !joined.includes(it)));

  async function bring(find: () => Promise<KeptFile> | KeptFile | undefined) {
    try {
      const retinue = await find();
      faults = [];
      if (!retinue) return;
      const undo = await join(night, retinue);
      pasted = undefined;
      notify({ text: `“${retinue.title}” has joined.`, action: { label: 'Undo', run: undo } });
    } catch (error) {
      faults = faultsOf(error).map(withLine);
    }
  }
</script>

<TextField
  label="A member’s link"
  placeholder="Paste or drop it here"
  {faults}
  bind:value={pasted}
  onchange={(link) => bring(() => (link ? adoptRetinue(textIn(link)) : undefined))}
/>
{#if offered.length > 0}
  <Select
    label="Or one that is kept here"
    options={[
      { value: '', label: 'Choose a retinue…' },
      ...offered.map(({ id, title }) => ({ value: id, label: title })),
    ]}
    bind:value={() => '', (id) => bring(() => retinues.get(id))}
  />
{/if}
{#each joined as { id, title, stored } (id)}
  <p class="hint"><a href={href(['retinue', id])}>{title}</a>: {stored.about.line}</p>
{:else}
  <p class="hint">Members make theirs in <a href={href(['retinues'])}>the retinue builder</a>.</p>
{/each}

<style>
  a {
    display: inline-flex;
    align-items: center;
    min-width: var(--target);
    min-height: var(--target);
  }
</style>
