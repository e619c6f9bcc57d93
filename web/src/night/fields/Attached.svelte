<!-- The files that a key names, which are kept with the night. -->
<script lang="ts">
  import Paperclip from '@lucide/svelte/icons/paperclip';
  import X from '@lucide/svelte/icons/x';
  import { Button, FileButton, Group, notify } from '../../ui';
  import { theForm } from './form.svelte';
  import Keyed from './Keyed.svelte';
  import type { Key } from './keys';

  interface Props {
    key: Key;
    /** Like "Add a font". */
    prompt: string;
    accept?: string;
    multiple?: boolean;
    /** The keys that mean nothing without a file. */
    dependants?: Key[];
    onattach?: () => void;
  }

  let {
    key,
    prompt,
    accept = '.toml',
    multiple = false,
    dependants = [],
    onattach,
  }: Props = $props();

  /** Far more than the engine takes, which has the last word; this only spares the tab. */
  const MOST_BYTES = 64 << 20;

  const form = theForm();
  const paths = $derived(form.list(key));
  const name = (named: string[]) => form.set(key, multiple ? named : named.at(-1));

  /** A file of the same name replaces this key's own, but never another's. */
  function pathFor(file: File): string {
    const isFree = (path: string) => paths.includes(path) || !(path in form.subject.files);
    let path = file.name;
    for (let copy = 2; !isFree(path) || path === 'plan.toml'; copy++) path = `${copy}-${file.name}`;
    return path;
  }

  async function attach(files: File[]) {
    for (const file of files) {
      if (file.size > MOST_BYTES) {
        notify({
          tone: 'fault',
          text: `${file.name} is too large. Check that it is the right file.`,
        });
        continue;
      }
      const path = pathFor(file);
      form.subject.attach(path, new Uint8Array(await file.arrayBuffer()));
      name([...paths.filter((other) => other !== path), path]);
      onattach?.();
    }
  }

  function remove(path: string) {
    const before = [key, ...dependants].map((it) => [it, $state.snapshot(form.get(it))] as const);
    const content = form.subject.files[path];
    name(paths.filter((other) => other !== path));
    form.clear(...dependants);
    form.subject.detach(path);
    const undo = () => {
      if (content !== undefined) form.subject.attach(path, content);
      for (const [it, value] of before) form.set(it, value);
    };
    notify({ text: `Removed ${path}.`, action: { label: 'Undo', run: undo } });
  }
</script>

<Keyed {key}>
  {#snippet children(field)}
    <Group {...field}>
      {#each paths as path, at (at)}
        <div class="tag">
          <span>{path}</span>
          <Button kind="quiet" icon={X} label="Remove {path}" onclick={() => remove(path)} />
        </div>
      {/each}
      {#if multiple || paths.length === 0}
        <FileButton icon={Paperclip} {accept} {multiple} onfiles={attach}>{prompt}</FileButton>
      {/if}
    </Group>
  {/snippet}
</Keyed>
