<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import FileButton from '../ui/FileButton.svelte';
  import { openFiles } from './opening.svelte';

  let { kind, text = 'Open a file' }: { kind?: 'plain' | 'quiet'; text?: string } = $props();
</script>

<FileButton {kind} icon={FolderOpen} multiple onfiles={openFiles}>{text}</FileButton>
