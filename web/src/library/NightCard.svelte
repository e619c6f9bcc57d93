<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Save from '@lucide/svelte/icons/save';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { counted, series } from '../club/words';
  import { games } from '../engine/catalogue';
  import { save, withProgress } from '../preview/exports.svelte';
  import { bundleFile } from '../store/bundle';
  import type { Night } from '../store/night.svelte';
  import { Button, href } from '../ui';
  import Emblem from '../ui/Emblem.svelte';
  import RenameDialog from './RenameDialog.svelte';

  interface Props {
    night: Night;
    oncopy: () => void;
    onremove: () => void;
    onrenamed: () => void;
  }

  let { night, oncopy, onremove, onrenamed }: Props = $props();

  const MOST_NAMES = 8;
  const when = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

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

  const actions = [
    { text: 'Rename', icon: Pencil, run: () => (isRenaming = true) },
    { text: 'Copy', icon: Copy, run: () => oncopy() },
    { text: 'Save file', icon: Save, run: saveFile },
    { text: 'Delete', icon: Trash, run: () => onremove() },
  ];
</script>

<li>
  <div class="face">
    <div class="words">
      <p class="kicker">{when.format(night.changed)}</p>
      <h2><a href={href(['night', night.id])}>{night.title}</a></h2>
      {#if players}<p>{players}</p>{/if}
      <p class="hint">{played}</p>
    </div>
    <div class="emblems">
      {#each night.games as { id } (id)}<Emblem game={id} size="3.5rem" />{/each}
    </div>
  </div>
  <div class="actions">
    {#each actions as { text, icon, run } (text)}
      <Button kind="quiet" {icon} aria-label="{text}: {night.title}" onclick={run}>{text}</Button>
    {/each}
  </div>
  {#if isRenaming}
    <RenameDialog {night} onclose={() => (isRenaming = false)} {onrenamed} />
  {/if}
</li>

<style>
  li {
    border: 1px solid var(--hairline);
    border-left: 5px solid var(--red);
    border-radius: var(--radius);
    background: var(--raised);
  }

  .face {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-3);
    align-items: center;
    padding: var(--space-4);
  }

  .face:hover a {
    color: var(--accent);
  }

  .words {
    display: grid;
    flex: 1 1 16rem;
    gap: 2px;
    overflow-wrap: anywhere;
  }

  h2 {
    font-size: 1.625rem;
  }

  a {
    color: inherit;
    text-decoration: none;
  }

  a::after {
    position: absolute;
    inset: 0;
    content: '';
  }

  .emblems {
    display: flex;
  }

  .emblems > :global(* + *) {
    margin-left: -0.5rem;
  }

  .actions {
    display: flex;
    gap: var(--space-2);
    padding: 2px var(--space-2);
    border-top: 1px solid var(--hairline);
    font-size: var(--text-s);
  }

  .actions > :global(:last-child) {
    margin-left: auto;
  }

  @media (width < 32rem) {
    .actions > :global(button) {
      flex: 1;
      flex-direction: column;
      gap: 2px;
      white-space: nowrap;
    }
  }
</style>
