<!-- The fights, the latest first, each to be corrected or removed. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { engine } from '../../engine';
  import type { PitRoster } from '../../engine/types';
  import type { Rules } from '../../night/tonight';
  import { Button, Section, href, sentence } from '../../ui';
  import { nameIn } from '../rules';
  import { LOG_PAGE, type CampaignKeeper } from './campaign';

  let { keeper, roster, rules }: { keeper: CampaignKeeper; roster: PitRoster; rules: Rules } =
    $props();

  /** How many pages back from the latest. */
  let back = $state(0);
  let older = $state.raw<PitRoster>();

  const pages = $derived(Math.ceil(roster.fights / LOG_PAGE));
  const page = $derived(Math.max(0, Math.min(back, pages - 1)));
  const shown = $derived((page > 0 && older) || roster);

  $effect(() => {
    if (page === 0) return;
    const last = roster.fights - page * LOG_PAGE;
    const log = Math.min(last, LOG_PAGE);
    const job = keeper.job({
      pit: { roster: { file: keeper.file, extent: { from: last - log + 1, log } } },
    });
    const stale = new AbortController();
    // A file that cannot be read is told of above.
    engine.json<PitRoster>(job, stale.signal).then(
      (it) => (older = it),
      () => undefined,
    );
    return () => stale.abort();
  });

  function turn(by: number) {
    back = page + by;
    scrollTo(0, 0);
  }
</script>

{#snippet changesAfter(fight: number)}
  {#each (shown.changes ?? [])
    .filter((it) => it.after_fight === fight)
    .toReversed() as { told }, at (at)}
    <li class="change hint">{sentence(told)}</li>
  {/each}
{/snippet}

<Section title="The fights">
  {#if roster.fights === 0}<p>Nobody has fought yet.</p>{/if}
  <ul class="plain-list stack">
    {#each shown.log.toReversed() as { number, style, date, note, told } (number)}
      {@render changesAfter(number)}
      <li class="card">
        <div class="head">
          <h3>
            <span class="kicker">Fight {number} · {nameIn(rules.styles, style)}</span>
            <span class="hint">{date}</span>
          </h3>
          <Button
            kind="quiet"
            icon={Pencil}
            label="Correct fight {number}"
            href={href(['season', keeper.season.id, 'log', String(number)])}
          />
          <Button
            kind="quiet"
            icon={Trash}
            label="Remove fight {number}"
            onclick={() => keeper.tap({ pit: { remove: { file: keeper.file, fight: number } } })}
          />
        </div>
        <p class="hint">{told?.sides}</p>
        <p>{told?.events}</p>
        {#if note}<p class="hint"><i>{note}</i></p>{/if}
      </li>
    {/each}
    {#if page >= pages - 1}{@render changesAfter(0)}{/if}
  </ul>
  {#if pages > 1}
    <div class="row">
      <Button disabled={page === 0} onclick={() => turn(-1)}>Later fights</Button>
      <Button disabled={page === pages - 1} onclick={() => turn(1)}>Earlier fights</Button>
    </div>
  {/if}
</Section>

<style>
  ul {
    gap: var(--space-2);
  }

  .card {
    display: grid;
    gap: var(--space-1);
    padding: var(--space-1) var(--space-1) var(--space-3) var(--space-3);
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  .head {
    display: flex;
    align-items: center;
  }

  h3 {
    display: grid;
    flex: 1;
    font-weight: 400;
  }

  .change {
    padding-inline: var(--space-3);
    font-style: italic;
  }
</style>
