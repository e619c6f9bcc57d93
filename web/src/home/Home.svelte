<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import { games } from '../engine/catalogue';
  import notices from '../generated/third-party-notices.txt?url';
  import OpenButton from '../library/OpenButton.svelte';
  import { offline } from '../offline/offline.svelte';
  import Button from '../ui/Button.svelte';
  import { href } from '../ui/router.svelte';
  import Section from '../ui/Section.svelte';
  import { begin } from './begin';
  import GameShelf from './GameShelf.svelte';
  import Recent from './Recent.svelte';
  import Steps from './Steps.svelte';

  document.title = 'playaid: paper for game night';
</script>

<div class="hero on-red">
  <h1 tabindex="-1">Paper for game night</h1>
  <p>
    Maps, loot, knights, retinues and rules for five medieval miniatures games, rolled for your
    players and printed as one PDF.
  </p>
  <div class="row">
    <Button kind="primary" icon={Dices} onclick={() => begin()}>Plan a whole night</Button>
    <em>or pick one game</em>
  </div>
</div>

<GameShelf />

<div class="page stack">
  <Recent />
  <Section title="From here to the table"><Steps /></Section>
  <div class="columns">
    <Section title="Yours to keep">
      <p>
        There is no account and no server: the pages are made on this device, and your nights are
        kept in this browser.
        {#if offline.isOneFile}This copy needs no network.{:else}After one visit it works offline.{/if}
      </p>
      {#if offline.canInstall}
        <div><Button onclick={() => offline.install()}>Install playaid</Button></div>
      {/if}
    </Section>
    <Section title="From week to week">
      <p>
        Keep a tournament or a pit campaign on your phone at the table, and send round its news.
      </p>
      <div><Button href={href(['seasons'])}>Keep a season</Button></div>
    </Section>
    <Section title="Your own retinue">
      <p>Raise one for Pig Wars, man by man, and send it to your host as a link.</p>
      <div><Button href={href(['retinues'])}>Build a retinue</Button></div>
    </Section>
    <Section title="Been here before?">
      <p>Drop a playaid PDF anywhere to print it again, or open a plan that you were sent.</p>
      <div><OpenButton /></div>
    </Section>
  </div>
  <p class="hint credits">
    {games.map((game) => game.credit).join(' ')}
    playaid is a free and unofficial aid, in its own words and drawings. The village, the retinues and
    the pit need their base rulebooks.
    <br />
    <a
      class="licences"
      href={notices}
      download={offline.isOneFile ? 'playaid-licences.txt' : undefined}
    >
      Licences
    </a>
  </p>
</div>

<style>
  .hero {
    display: grid;
    gap: var(--space-3);
    justify-items: center;
    padding: clamp(1rem, 3vh, 2.5rem) var(--gutter) clamp(1.5rem, 4vh, 3rem);
    text-align: center;
  }

  h1 {
    font-size: clamp(2.125rem, 1.2rem + 4vw, 4.25rem);
    line-height: 1;
  }

  .hero p {
    max-width: 38rem;
    color: var(--muted);
    font-size: clamp(1.125rem, 1rem + 0.5vw, 1.375rem);
    text-wrap: balance;
  }

  .hero .row {
    gap: var(--space-2) var(--space-4);
    justify-content: center;
    margin-top: var(--space-2);
    font-size: 1.25rem;

    --target: 50px;
  }

  .page,
  .columns {
    gap: var(--space-6);
  }

  .columns {
    --column: 22rem;
  }

  .licences {
    display: inline-grid;
    align-items: center;
    min-height: var(--target);
  }

  .credits {
    padding-top: var(--space-4);
    border-top: 1px solid var(--hairline);
  }
</style>
