<script lang="ts">
  import { WORDING } from '../../night/fields/keys';
  import { Section, Tick } from '../../ui';
  import SeasonPages from '../SeasonPages.svelte';
  import type { TournamentKeeper } from './tournament';

  let { keeper }: { keeper: TournamentKeeper } = $props();

  const wanted = $state({ cards: true, slips: true, hands: false });
  const paperwork = $derived({
    'no-cards': !wanted.cards,
    'no-slips': !wanted.slips,
    hands: wanted.cards && wanted.hands,
  });

  function wordsFor(key: keyof typeof paperwork) {
    const [label, hint] = WORDING[`${keeper.season.game as 'joust' | 'tilt'}.${key}`];
    return { label, hint };
  }
</script>

<SeasonPages {keeper} command={{ tournament: { show: { file: keeper.file, ...paperwork } } }}>
  <Section title="Besides the standings">
    <div>
      <Tick {...wordsFor('no-slips')} bind:checked={wanted.slips} />
      <Tick {...wordsFor('no-cards')} bind:checked={wanted.cards} />
      {#if wanted.cards}<Tick {...wordsFor('hands')} bind:checked={wanted.hands} />{/if}
    </div>
  </Section>
</SeasonPages>
