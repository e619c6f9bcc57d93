<script lang="ts">
  import { onDestroy } from 'svelte';
  import { Preview } from '../engine/preview.svelte';
  import type { Content } from '../engine/types';
  import { Form, type Subject } from '../night/fields/form.svelte';
  import Printing from '../night/fields/Printing.svelte';
  import { Faults, Masthead } from '../ui';
  import Workbench from './Workbench.svelte';

  let { file }: { file: File } = $props();

  const without = <T,>(table: Record<string, T>, key: string) =>
    Object.fromEntries(Object.entries(table).filter(([other]) => other !== key));

  let settings = $state.raw<Record<string, unknown>>({});
  let fonts = $state.raw<Record<string, Content>>({});
  let pdf = $state.raw<Uint8Array>();

  const subject: Subject = {
    get: (key) => settings[key],
    set: (key, value) =>
      (settings = value === undefined ? without(settings, key) : { ...settings, [key]: value }),
    attach: (path, content) => (fonts = { ...fonts, [path]: content }),
    detach: (path) => (fonts = without(fonts, path)),
    get files() {
      return fonts;
    },
  };

  const preview = new Preview();
  const form = new Form(subject, preview);
  onDestroy(() => preview.close());

  $effect(() => void file.arrayBuffer().then((bytes) => (pdf = new Uint8Array(bytes))));
  $effect(() => {
    if (!pdf) return;
    const files = { ...fonts, [file.name]: pdf };
    preview.show({ command: { reprint: { file: file.name } }, settings, files });
  });
</script>

<Workbench {preview}>
  <Masthead title={preview.summary?.title ?? file.name} kicker="Print it again" />
  <Faults faults={form.faultsAt()} />
  <Faults tone="warning" faults={form.remarksAt()} />
  <p>Nothing is rolled again: these are the pages of <i>{file.name}</i>, printed as you choose.</p>
  <Printing unset="As it was" paper={preview.summary?.paper} />
</Workbench>
