<!-- A file's own text, for comments and for whatever the forms do not reach. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { faultsOf } from '../engine/refusal';
  import { nameOf } from '../library/named';
  import { withLine } from '../library/wording';
  import type { ClubFile } from '../store/club.svelte';
  import { Button, Dialog, Faults, Field, type Problem } from '../ui';

  let { file, onclose }: { file: ClubFile<unknown>; onclose: () => void } = $props();

  let text = $state<string>();
  let faults = $state.raw<Problem[]>([]);

  const refuse = (error: unknown) => (faults = faultsOf(error).map(withLine));

  onMount(() => void file.text().then((read) => (text = read), refuse));
</script>

<Dialog title={nameOf(file.path)} {onclose}>
  {#if text === undefined}
    <Faults {faults} />
    <p class="hint" role="status">Reading it…</p>
  {:else}
    <Field label="Its text" hint="It is TOML. A line that starts with # is a comment." {faults}>
      {#snippet children(ties)}
        <textarea class="input" rows="12" spellcheck="false" bind:value={text} {...ties}></textarea>
      {/snippet}
    </Field>
    <div class="row">
      <Button kind="primary" onclick={() => file.open(text ?? '').then(onclose, refuse)}>
        Use this text
      </Button>
    </div>
  {/if}
</Dialog>

<style>
  textarea {
    font: 1rem / 1.4 monospace;
  }
</style>
