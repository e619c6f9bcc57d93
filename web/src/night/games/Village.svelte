<script lang="ts">
  import { Fold } from '../../ui';
  import Count from '../fields/Count.svelte';
  import Flag from '../fields/Flag.svelte';
  import OneOf from '../fields/OneOf.svelte';
  import WhoPlays from '../fields/WhoPlays.svelte';
  import Words from '../fields/Words.svelte';
  import { TABLES, type GameProps } from '../tonight';
  import Models from './Models.svelte';

  let { night, players }: GameProps = $props();
</script>

<Words key="village.table" suggestions={TABLES} />
<div class="columns pair">
  <Count key="village.gold" step={10} />
  <Count key="village.defenders" step={10} />
</div>
<div>
  <Flag key="village.fair" />
  <Models {night} game="village" />
</div>
<Fold title="More options">
  <WhoPlays
    label="Who raids"
    each="Raider"
    names="village.name"
    count="village.players"
    {players}
  />
  <OneOf key="village.only" unset="All" />
  <Words key="village.seed" usual="the night’s" />
  <div class="columns pair">
    <Words key="village.map-seed" usual="the village’s" />
    <Words key="village.loot-seed" usual="the village’s" />
  </div>
</Fold>
