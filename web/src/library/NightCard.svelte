<script lang="ts">
  import { counted, series } from '../club/words';
  import { games } from '../engine/catalogue';
  import { save, withProgress } from '../preview/exports.svelte';
  import { bundleFile } from '../store/bundle';
  import type { Night } from '../store/night.svelte';
  import { href } from '../ui';
  import RenameDialog from './RenameDialog.svelte';
  import ShelfCard from './ShelfCard.svelte';

  interface Props {
    night: Night;
    oncopy: () => void;
    onremove: () => void;
    onrenamed: () => void;
  }

  let { night, oncopy, onremove, onrenamed }: Props = $props();

  const MOST_NAMES = 8;

  let isRenaming = $state(false);

  const players = $derived.by(() => {
    const { players } = night.values;
    if (!Array.isArray(players)) return players ? counted(Number(players), 'player') : '';
    return players.length > MOST_NAMES ? counted(players.length, 'player') : series(players);
  });

  const played = $derived(
    night.games.length === games.length
      ? 'Every game'
      : night.games.map((game) => game.title).join(' · ') || 'No games yet',
  );

  const saveFile = () =>
    withProgress('Making the file', async () =>
      save(bundleFile(await night.bundle(), night.title)),
    );
</script>

<ShelfCard
  kept={night}
  href={href(['night', night.id])}
  games={night.games.map(({ id }) => id)}
  onrename={() => (isRenaming = true)}
  onsave={saveFile}
  {oncopy}
  {onremove}
>
  {#if players}<p>{players}</p>{/if}
  <p class="hint">{played}</p>
  {#snippet dialog()}
    {#if isRenaming}<RenameDialog {night} onclose={() => (isRenaming = false)} {onrenamed} />{/if}
  {/snippet}
</ShelfCard>
