<script lang="ts">
  import { onDestroy } from 'svelte';
  import { Preview } from '../engine/preview.svelte';
  import { Chosen } from '../night/fields/chosen.svelte';
  import { Form } from '../night/fields/form.svelte';
  import Printing from '../night/fields/Printing.svelte';
  import { Faults, Masthead } from '../ui';
  import Workbench from './Workbench.svelte';

  let { file }: { file: File } = $props();

  const chosen = new Chosen();
  let pdf = $state.raw<Uint8Array>();

  const preview = new Preview();
  const form = new Form(chosen, preview);
  onDestroy(() => preview.close());

  $effect(() => void file.arrayBuffer().then((bytes) => (pdf = new Uint8Array(bytes))));
  $effect(() => {
    if (!pdf) return;
    const files = { ...chosen.files, [file.name]: pdf };
    preview.show({ command: { reprint: { file: file.name } }, settings: chosen.settings, files });
  });
</script>

<Workbench {preview}>
  <Masthead title={preview.summary?.title ?? file.name} kicker="Print it again" />
  <Faults faults={form.faultsAt()} />
  <Faults tone="warning" faults={form.remarksAt()} />
  <p>Nothing is rolled again: these are the pages of <i>{file.name}</i>, printed as you choose.</p>
  <Printing unset="As it was" paper={preview.summary?.paper} />
</Workbench>
