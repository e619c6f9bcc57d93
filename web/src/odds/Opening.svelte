<!-- What one knight should pick for the first pass, and how often. -->
<script lang="ts">
  import { capital } from '../club/words';
  import { percent, type Chances, type Entry } from './odds';
  import Wording from './Wording.svelte';

  let { side, mix, ploys }: { side: 'red' | 'blue'; mix: Chances; ploys: Entry[] } = $props();

  const picked = $derived(
    ploys
      .map((ploy) => ({ ...ploy, share: mix[ploy.id] ?? 0 }))
      .filter(({ share }) => share > 0)
      .sort((a, b) => b.share - a.share),
  );
</script>

<ul class={['plain-list', side]} aria-label="{capital(side)}’s best first ploy">
  {#each picked as { id, name, picture, effect, share } (id)}
    <li class="card">
      <img src={picture} alt="" />
      <p>
        <span class="kicker">
          {capital(side)}, {picked.length > 1 ? `${percent(share, 0)} of the time` : 'every time'}
        </span>
        <b>{name}</b>
        <span class="hint"><Wording text={effect} /></span>
      </p>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    gap: var(--space-2);
    align-content: start;
  }

  li {
    display: flex;
    gap: var(--space-4);
    align-items: center;
    padding: var(--space-2);
    border-left: 5px solid var(--fill);
  }

  img {
    width: 7.5rem;
    padding: var(--space-1);
    border-radius: var(--radius);
    background: var(--medallion);
  }

  p {
    display: grid;
    line-height: 1.15;
  }

  .kicker {
    color: var(--side);
  }

  b {
    font-size: var(--text-l);
  }
</style>
