<script lang="ts">
  import { Fold } from '../../ui';
  import { hasOwnVillage } from '../../village/file';
  import OwnVillage from '../../village/OwnVillage.svelte';
  import Count from '../fields/Count.svelte';
  import Flag from '../fields/Flag.svelte';
  import { theForm } from '../fields/form.svelte';
  import type { Key } from '../fields/keys';
  import OneOf from '../fields/OneOf.svelte';
  import WhoPlays from '../fields/WhoPlays.svelte';
  import Words from '../fields/Words.svelte';
  import { TABLES, type GameProps } from '../tonight';
  import Models from './Models.svelte';

  let { night, players }: GameProps = $props();

  const form = theForm();

  /** A village of one's own has its table and its deal in its file. */
  const isAsked = (key: Key) => !hasOwnVillage(night) || form.has(key);
</script>

<OwnVillage {night} />
{#if isAsked('village.table')}<Words key="village.table" suggestions={TABLES} />{/if}
<div class="columns pair">
  <Count key="village.gold" step={10} />
  <Count key="village.defenders" step={10} />
</div>
<div>
  {#if isAsked('village.fair')}<Flag key="village.fair" />{/if}
  {#if isAsked('village.even')}<Flag key="village.even" />{/if}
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
