<script lang="ts">
  import { Button, Dialog, Faults } from '../ui';
  import OpenButton from './OpenButton.svelte';
  import { opening, type Trouble } from './opening.svelte';

  let { trouble }: { trouble: Trouble } = $props();

  const MOST_TOLD = 8;

  const { refused, lacking } = $derived(trouble);
  const title = $derived.by(() => {
    if (lacking) return 'This night needs more files';
    return `${refused.length > 1 ? `${refused.length} files` : 'This'} could not be opened`;
  });

  const close = () => (opening.trouble = undefined);
</script>

<Dialog {title} onclose={close}>
  {#if lacking}
    <p><b>{lacking.plan}</b> names these, and they did not come with it:</p>
    <ul class="plain-list">
      {#each lacking.missing as { path, what } (path)}
        <li><b>{path}</b> <span class="hint">{what}</span></li>
      {/each}
    </ul>
    <p class="hint">
      For a folder, choose the files in it. You can also drop the files or the folder here.
    </p>
  {/if}
  {#each refused.slice(0, MOST_TOLD) as { name, faults }, at (at)}
    <div class="stack file"><b>{name}</b><Faults {faults} /></div>
  {/each}
  {#if refused.length > MOST_TOLD}<p>And {refused.length - MOST_TOLD} more.</p>{/if}
  <div class="row">
    <OpenButton text={lacking ? 'Add the files' : 'Choose another'} />
    {#if lacking}
      <Button kind="quiet" onclick={() => lacking.goWithout()}>Open it without them</Button>
    {/if}
  </div>
</Dialog>

<style>
  li {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-3);
    align-items: baseline;
    justify-content: space-between;
    padding-block: var(--space-2);
    border-bottom: 1px solid var(--hairline);
  }

  b {
    overflow-wrap: anywhere;
  }

  .file {
    gap: var(--space-1);
  }
</style>
