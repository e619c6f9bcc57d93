<script lang="ts">
  import Arriving from '../link/Arriving.svelte';
  import { readLink } from '../link/link';
  import { nights } from '../store/nights.svelte';
  import { href } from '../ui';

  async function open(link: string) {
    const { id } = await nights.add(readLink(link));
    return href(['night', id], { view: 'pages' });
  }
</script>

<Arriving title="Opening the night" {open} />
