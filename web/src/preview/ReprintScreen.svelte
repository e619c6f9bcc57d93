<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import { FileButton } from '../ui';
  import Message from '../ui/Message.svelte';
  import { openReprint, reprint } from './reprint.svelte';
  import ReprintForm from './ReprintForm.svelte';
</script>

{#if reprint.file}
  {#key reprint.file}<ReprintForm file={reprint.file} />{/key}
{:else}
  <Message title="Print a PDF again">
    <p>A PDF that playaid made can be printed again on other paper, or with less ink.</p>
    <FileButton
      kind="primary"
      icon={FolderOpen}
      accept=".pdf"
      onfiles={([it]) => it && openReprint(it)}
    >
      Choose the PDF
    </FileButton>
  </Message>
{/if}
