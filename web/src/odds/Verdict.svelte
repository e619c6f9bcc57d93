<!-- Each knight's chance, and a bar that they share by it. -->
<script lang="ts">
  import blueRider from './art/rider-blue.svg';
  import redRider from './art/rider-red.svg';
  import { percent, type Entry, type Report } from './odds';

  interface Props {
    red: Entry | undefined;
    blue: Entry | undefined;
    report: Report | undefined;
    isStale: boolean;
  }

  let { red, blue, report, isStale }: Props = $props();

  const win = $derived(report?.win ?? 0.5);
  const sides = $derived([
    { side: 'red', name: 'Red', order: red, chance: win },
    { side: 'blue', name: 'Blue', order: blue, chance: 1 - win },
  ]);
</script>

<div class="verdict" role="status" aria-label="The odds" aria-busy={isStale}>
  <div class="riders"><img src={redRider} alt="" /><img src={blueRider} alt="" /></div>
  <div class="chances">
    {#each sides as { side, name, order, chance } (side)}
      <p class={side}>
        <img src={order?.picture} alt="" />
        <span><span class="visually-hidden">{name}:</span> {order?.short}</span>
        <b>{report ? percent(chance) : '…'}</b>
      </p>
    {/each}
  </div>
  <div class="bar"><span style:width={percent(win)}></span></div>
  <p class="hint">
    {#if report}
      In {report.passes === 1 ? '1 pass' : `${report.passes} passes`}, if both play their best.
    {:else}
      Working out the odds…
    {/if}
  </p>
</div>

<style>
  .verdict {
    display: grid;
    gap: var(--space-2);
    padding-block: var(--space-2);
    border-bottom: 1px solid var(--hairline);
    background: var(--ground);
  }

  .riders {
    display: none;
  }

  .chances {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-2);
  }

  .chances p {
    display: grid;
    grid-template: 'crest name' 'crest chance' / auto minmax(0, 1fr);
    column-gap: var(--space-2);
    color: var(--side);
    line-height: 1.05;
  }

  .chances .blue {
    grid-template: 'name crest' 'chance crest' / minmax(0, 1fr) auto;
    text-align: right;
  }

  .chances img {
    grid-area: crest;
    align-self: center;
    width: 3rem;
    height: 3rem;
    padding: 0.3rem;
    border-radius: 50%;
    background: var(--medallion);
    box-shadow: 0 0 0 2px var(--fill);
  }

  b {
    grid-area: chance;
    font-size: 2rem;
    white-space: nowrap;
  }

  /* Only an answer that is slow to come is shown to be stale. */
  [aria-busy='true'] b {
    color: var(--muted);
    transition: color 0.2s 0.3s;
  }

  .bar {
    position: relative;
    height: 0.875rem;
    border-radius: 1rem;
    background: var(--blue-fill);
    forced-color-adjust: none;
  }

  .bar span {
    display: block;
    height: 100%;
    border-right: 3px solid var(--ground);
    border-radius: 1rem 0 0 1rem;
    background: var(--red-fill);
    transition: width 0.35s;
  }

  .bar::after {
    position: absolute;
    inset: -5px 50%;
    border-left: 1px solid var(--ink);
    content: '';
  }

  .hint {
    font-style: italic;
    text-align: center;
  }

  @media (width >= 62rem) {
    .verdict {
      gap: var(--space-3);
      padding: 0;
      border: 0;
    }

    .riders {
      display: grid;
      grid-template-columns: repeat(2, minmax(0, 1fr));
      padding: var(--space-4) var(--space-3) var(--space-2);
      border-bottom: 6px solid #9dbd72;
      border-radius: 50% 50% 0 0 / 20% 20% 0 0;
      background: light-dark(#dfebee, #c9d8da);
    }

    .riders img + img {
      scale: -1 1;
    }

    b {
      font-size: clamp(2rem, 3.2vw, 2.625rem);
    }
  }
</style>
