<script lang="ts">
  import Type from '@lucide/svelte/icons/type';
  import { FileButton } from '../ui';
  import { rememberAll } from './remember';
</script>

<FileButton icon={Type} accept=".ttf,.otf,.ttc" multiple onfiles={rememberAll}>
  Choose a font file
</FileButton>
