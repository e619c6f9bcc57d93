<script lang="ts">
  import Arriving from '../link/Arriving.svelte';
  import { href } from '../ui';
  import { textIn } from './link';
  import { adoptRetinue } from './raising';

  async function open(link: string) {
    const { id } = await adoptRetinue(textIn(link));
    return href(['retinue', id], { sent: 'yes' });
  }
</script>

<Arriving title="Opening the retinue" {open} />
