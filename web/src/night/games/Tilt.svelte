<script lang="ts">
  import { Fold } from '../../ui';
  import Draw from '../fields/Draw.svelte';
  import Flag from '../fields/Flag.svelte';
  import WhoPlays from '../fields/WhoPlays.svelte';
  import Words from '../fields/Words.svelte';
  import type { GameProps } from '../tonight';

  let { players }: GameProps = $props();
</script>

<Draw game="tilt" />
<Flag key="tilt.unseating" />
<Fold title="More options">
  <WhoPlays label="Who rides" each="Knight" names="tilt.name" count="tilt.knights" {players} />
  <Words key="tilt.seed" usual="the night’s" />
</Fold>
