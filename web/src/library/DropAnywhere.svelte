<!-- Takes the files that are dropped on any screen, and says what could not be opened. -->
<script lang="ts">
  import { emblemOf } from '../ui/emblems';
  import { opening, openFiles } from './opening.svelte';

  /** A drag enters an element before it leaves the last, so this counts them. */
  let depth = $state(0);

  const withFiles = (handle: (files: DataTransfer) => void) => (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes('Files') || isOurs) return;
    event.preventDefault();
    handle(event.dataTransfer);
  };
  /** A picture that is dragged within the page counts as a file too. */
  let isOurs = false;

  function take({ items, files }: DataTransfer) {
    depth = 0;
    const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
    void openFiles(entries.some((entry) => entry.isDirectory) ? entries : [...files]);
  }
</script>

<svelte:window
  ondragstart={() => (isOurs = true)}
  ondragend={() => (isOurs = false)}
  ondragenter={withFiles(() => depth++)}
  ondragleave={withFiles(() => (depth = Math.max(0, depth - 1)))}
  ondragover={withFiles((files) => (files.dropEffect = 'copy'))}
  ondrop={withFiles(take)}
/>

{#if depth > 0}
  <div class="veil" aria-hidden="true">
    <div class="stack">
      <img src={emblemOf('village')} alt="" />
      <b>Drop it anywhere</b>
      <p>
        A night, a tournament, a campaign, house rules, your models, a backup, or a playaid PDF to
        print again.
      </p>
    </div>
  </div>
{/if}

{#if opening.trouble}
  {#await import('./TroubleDialog.svelte') then { default: TroubleDialog }}
    {#if opening.trouble}<TroubleDialog trouble={opening.trouble} />{/if}
  {/await}
{/if}

<style>
  .veil {
    position: fixed;
    z-index: 30;
    inset: 0;
    display: grid;
    place-items: center;
    padding: var(--space-6);
    outline: 3px dashed var(--accent);
    outline-offset: -1rem;
    background: color-mix(in srgb, var(--ground) 94%, transparent);
    pointer-events: none;
  }

  .stack {
    justify-items: center;
    max-width: 24rem;
    text-align: center;
  }

  img {
    width: 9rem;
    height: 9rem;
    padding: 1.25rem;
    border-radius: 50%;
    background: var(--medallion);
  }

  b {
    font-size: var(--text-xl);
  }
</style>
