<!-- One page: its picture, blank paper until that comes, or its back if it is a covered secret. -->
<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import Button from '../ui/Button.svelte';
  import Emblem from '../ui/Emblem.svelte';
  import { titleOf, type Page, type Viewer } from './viewer.svelte';

  let { viewer, page }: { viewer: Viewer; page: Page } = $props();

  const SHAPES = {
    a4: 210 / 297,
    letter: 8.5 / 11,
    a3: 297 / 420,
    legal: 8.5 / 14,
    tabloid: 11 / 17,
  };

  let drawnShape = $state<number>();
  const shape = $derived(drawnShape ?? SHAPES[viewer.preview.summary?.paper ?? 'a4']);
  const name = $derived(`Page ${page.number}, ${titleOf(page)}`);

  function measure({ currentTarget }: Event) {
    const { naturalWidth, naturalHeight } = currentTarget as HTMLImageElement;
    drawnShape = naturalWidth / naturalHeight;
  }

  function uncover({ currentTarget }: Event) {
    (currentTarget as Element).closest<HTMLElement>('[role=region]')?.focus();
    viewer.showsSecrets = true;
  }
</script>

<li class={['sheet', { wide: shape > 1 }]} style:aspect-ratio={shape}>
  {#if viewer.isCovered(page)}
    <div class="cover on-red" role="group" aria-label="{name}, covered">
      <div class="plate">
        <div class="words">
          <Emblem game={page.part.game} size="18cqw" />
          <b>For the referee’s eyes</b>
          <span>{page.part.title}</span>
        </div>
        <Button kind="primary" icon={Eye} label="Uncover the referee’s pages" onclick={uncover}>
          Uncover
        </Button>
      </div>
    </div>
  {:else if page.url}
    <img src={page.url} alt={name} data-stale={page.isStale || undefined} onload={measure} />
  {:else}
    <p class="blank">{name}</p>
  {/if}
</li>

<style>
  li {
    --fit: min(var(--room), 58rem);

    position: relative;
    flex: none;
    width: calc((var(--fit) + var(--between)) * var(--zoom) - var(--between) - 0.1px);
    container-type: inline-size;
  }

  .wide {
    --fit: min(var(--room), 82rem);
  }

  img,
  .cover,
  .blank {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }

  .blank {
    padding: 8cqw;
    overflow: hidden;
    color: #6d6357;
    font-size: 4cqw;
    font-style: italic;
  }

  .cover {
    display: grid;
    place-items: start center;
    padding-top: 12cqw;
    border: 3cqw solid #fffdf8;
    background-image:
      repeating-linear-gradient(56deg, rgb(233 189 85 / 28%) 0 1.5px, transparent 2px 5cqw),
      repeating-linear-gradient(-56deg, rgb(233 189 85 / 28%) 0 1.5px, transparent 2px 5cqw);
  }

  .plate,
  .words {
    display: grid;
    gap: 1.5cqw;
    justify-items: center;
    text-align: center;
  }

  .plate {
    gap: 3cqw;
    padding: 4cqw 6cqw;
    border: 4px double var(--gold);
    background: var(--banner);
  }

  b {
    font-size: max(4.5cqw, 1rem);
  }

  span {
    font-size: max(2.8cqw, 0.875rem);
    font-style: italic;
  }

  @container (width < 15rem) {
    .words,
    .plate :global(button span) {
      display: none;
    }

    .plate {
      padding: 0;
      border: 0;
    }

    .plate :global(button) {
      padding: 0;
    }
  }
</style>
