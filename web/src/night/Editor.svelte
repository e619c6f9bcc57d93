<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Share from '@lucide/svelte/icons/share-2';
  import { onDestroy, untrack } from 'svelte';
  import { games } from '../engine/catalogue';
  import { faultsOf } from '../engine/refusal';
  import { Viewer } from '../preview/viewer.svelte';
  import { inOneLine } from '../preview/wording';
  import Workbench from '../preview/Workbench.svelte';
  import type { Night } from '../store/night.svelte';
  import { Button, Faults, Fold, Masthead, notify, route, Section } from '../ui';
  import { Form } from './fields/form.svelte';
  import type { GameId } from './fields/keys';
  import { listedIn } from './fields/listed.svelte';
  import Printing from './fields/Printing.svelte';
  import Words from './fields/Words.svelte';
  import GameCard from './GameCard.svelte';
  import { gameForms } from './games';
  import HouseRules from './HouseRules.svelte';
  import { NightPreview } from './night-preview';
  import NightDownloads from './NightDownloads.svelte';
  import PaperPieces from './PaperPieces.svelte';
  import Players from './Players.svelte';
  import Reference from './Reference.svelte';
  import RollBar from './RollBar.svelte';
  import { EVERYTHING, type Roll } from './rolls';
  import { rulesInForce } from './rules.svelte';
  import Seed from './Seed.svelte';
  import ShareDialog from './ShareDialog.svelte';
  import { playersOf } from './tonight';

  let props: { night: Night } = $props();

  const night = untrack(() => props.night);
  const preview = new NightPreview(night);
  const viewer = new Viewer(preview);
  const form = new Form(night, preview);
  const rulesOf = rulesInForce(night);

  /** The games of the night come first, and then stay where they are. */
  const listed = games.toSorted((a, b) => +night.games.includes(b) - +night.games.includes(a));
  const inFile = listedIn(night, () => 'names-file');
  const players = $derived(playersOf(night, inFile()));

  let lastRoll = $state.raw(EVERYTHING);
  let workbench: Workbench;
  let isSharing = $state(false);

  $effect(() => preview.follow());
  onDestroy(() => preview.close());

  const [first, second] = night.games;
  const opening = route.query.get('game') ?? (second ? undefined : first?.id);
  if (opening) viewer.turnToGame(opening);

  async function reroll(roll: Roll) {
    lastRoll = roll;
    workbench.showPages();
    try {
      await night.reroll(roll.key);
      if (roll.game) viewer.turnToGame(roll.game);
    } catch (error) {
      for (const fault of faultsOf(error)) notify({ tone: 'fault', text: inOneLine(fault) });
    }
  }

  function rename() {
    const box = document.querySelector<HTMLInputElement>('[data-key=title] input');
    box?.focus();
    box?.select();
  }

  const counted = (count: number, one: string) => `${count} ${one}${count === 1 ? '' : 's'}`;
  const kicker = $derived(
    [
      counted(players.length, 'player'),
      counted(night.games.length, 'game'),
      ...(preview.pages.length > 0 ? [counted(preview.pages.length, 'page')] : []),
    ].join(' · '),
  );
</script>

<Workbench {preview} {viewer} bind:this={workbench}>
  <Masthead title={night.title} {kicker}>
    <Button kind="quiet" icon={Pencil} label="Rename the night" onclick={rename} />
  </Masthead>
  <Faults faults={form.faultsAt()} />
  <Faults tone="warning" faults={form.remarksAt()} />

  <Players {players} />

  <Section title="Games">
    <div class="stack games">
      {#each listed as game (game.id)}
        {const GameForm = $derived(gameForms[game.id as GameId])}
        <GameCard {night} {game} {viewer} onroll={reroll}>
          <GameForm {night} {players} rules={rulesOf(game.id)} />
        </GameCard>
      {/each}
    </div>
  </Section>

  <PaperPieces {night} />

  <Printing paper={preview.summary?.paper}><Reference {night} /></Printing>

  <Section title="This night">
    <Words key="title" />
    <HouseRules {night} />
    <Fold title="The dice’s seed"><Seed /></Fold>
  </Section>

  {#snippet tools()}<RollBar {night} last={lastRoll} onroll={reroll} />{/snippet}
  {#snippet actions()}
    <Button kind="quiet" icon={Share} onclick={() => (isSharing = true)}>Share</Button>
  {/snippet}
  {#snippet downloads()}<NightDownloads {night} pages={preview.pages} />{/snippet}
</Workbench>

{#if isSharing}<ShareDialog {night} onclose={() => (isSharing = false)} />{/if}

<style>
  .games {
    gap: var(--space-2);
  }
</style>
