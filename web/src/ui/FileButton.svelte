<!-- A button that asks for files. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Button from './Button.svelte';

  interface Props extends ComponentProps<typeof Button> {
    accept?: string;
    multiple?: boolean;
    onfiles: (files: File[]) => unknown;
  }

  let { accept, multiple, onfiles, ...button }: Props = $props();

  let input: HTMLInputElement;

  function take() {
    const files = [...(input.files ?? [])];
    input.value = '';
    if (files.length > 0) onfiles(files);
  }
</script>

<Button {...button} onclick={() => input.click()} />
<input type="file" hidden {accept} {multiple} onchange={take} bind:this={input} />
