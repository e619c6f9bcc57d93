<!-- What both keepers stand in: the title, the tabs, what was last done, and undo and redo. -->
<script lang="ts" generics="View">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import Megaphone from '@lucide/svelte/icons/megaphone';
  import Printer from '@lucide/svelte/icons/printer';
  import type { ComponentProps, Snippet } from 'svelte';
  import { engine } from '../engine';
  import { withLine } from '../library/wording';
  import { Button, Faults, Masthead, href } from '../ui';
  import Emblem from '../ui/Emblem.svelte';
  import FileDialog from './FileDialog.svelte';
  import type { Keeper } from './keeper.svelte';
  import LastChange from './LastChange.svelte';

  interface Tab {
    /** Its step of the address. The first has none. */
    id: string;
    label: string;
    icon: NonNullable<ComponentProps<typeof Button>['icon']>;
  }

  interface Props {
    keeper: Keeper<View>;
    /** Those before the bulletin and the pages. */
    tabs: Tab[];
    tab: string;
    /** Whether the file has an entry that the engine can take back. */
    hasEntries: boolean;
    children: Snippet<[View]>;
  }

  let { keeper, tabs, tab, hasEntries, children }: Props = $props();

  const { season } = $derived(keeper);
  const all = $derived([
    ...tabs,
    { id: 'bulletin', label: 'Bulletin', icon: Megaphone },
    { id: 'pages', label: 'Pages', icon: Printer },
  ]);

  let showsFile = $state(false);

  $effect(() => keeper.follow());
  $effect(() => {
    void tab;
    scrollTo(0, 0);
  });
</script>

<div class="desk">
  <div class="head">
    <div class="emblem"><Emblem game={season.game} size="clamp(3rem, 7vw, 4.5rem)" /></div>
    <Masthead title={season.title} kicker={season.stored.about.line}>
      <Button
        kind="quiet"
        icon={Ellipsis}
        label="Save, rename and more"
        onclick={() => (showsFile = true)}
      />
    </Masthead>
  </div>

  <div class="dock">
    <nav aria-label="This season">
      {#each all as { id, label, icon: Icon } (id)}
        <a
          href={href(
            ['season', season.id, id].filter(Boolean),
            id === 'pages' ? { view: 'pages' } : {},
          )}
          aria-current={id === tab ? 'page' : undefined}
        >
          <Icon size={20} strokeWidth={1.75} aria-hidden={true} />{label}
        </a>
      {/each}
    </nav>
    <LastChange {keeper} {hasEntries} />
  </div>

  <div class="stack body">
    <Faults faults={keeper.faults.map(withLine)} />
    <Faults tone="warning" faults={keeper.doubts.map(withLine)} />
    {#if keeper.view}
      {@render children(keeper.view)}
    {:else if engine.status.state === 'loading'}
      <div class="stack waiting">
        <p>Fetching the rules…</p>
        <progress aria-label="Fetching the rules" value={engine.status.share}></progress>
      </div>
    {/if}
  </div>
</div>

{#if showsFile}<FileDialog {keeper} onclose={() => (showsFile = false)} />{/if}

<style>
  .desk {
    display: flex;
    flex: 1;
    flex-direction: column;
    width: min(100%, 72rem);
    margin-inline: auto;
  }

  .head {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: var(--space-3);
    align-items: center;
    padding: clamp(0.75rem, 2vw, 1.5rem) var(--gutter) 0;
    overflow-wrap: anywhere;
  }

  /* The title has the whole line. */
  @media (width < 26.5rem) {
    .head {
      display: block;
    }

    .emblem {
      display: none;
    }
  }

  .body {
    --aside: 23rem;

    flex: 1;
    gap: var(--space-5);
    padding: var(--space-4) var(--gutter) var(--space-6);
  }

  .waiting {
    justify-items: center;
    padding-top: var(--space-6);
  }

  .dock {
    position: sticky;
    z-index: 5;
    top: 0;
    display: flex;
    gap: var(--space-5);
    margin-inline: var(--gutter);
    padding-top: var(--space-2);
    border-bottom: 1px solid var(--hairline);
    background: var(--ground);
  }

  nav {
    display: flex;
  }

  a {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    justify-content: center;
    min-height: 3rem;
    padding-inline: var(--space-3);
    color: var(--muted);
    text-decoration: none;
    outline-offset: -3px;
  }

  a:hover {
    color: var(--accent);
  }

  a[aria-current] {
    box-shadow: inset 0 -3px var(--accent);
    color: var(--accent);
    font-weight: 700;
  }

  /* Under the thumb. */
  @media (width < 64rem) {
    :global(html:has(.desk)) {
      scroll-padding-bottom: 8rem;
    }

    .dock {
      top: auto;
      bottom: 0;
      flex-direction: column-reverse;
      order: 1;
      gap: 0;
      margin: 0;
      padding: 0 0 env(safe-area-inset-bottom);
      border: 0;
      background: var(--raised);
    }

    a {
      flex: 1;
      flex-direction: column;
      gap: 0;
      padding: var(--space-1) 0;
      font-size: 0.875rem;
    }

    a[aria-current] {
      box-shadow: inset 0 3px var(--accent);
    }

    nav a {
      padding-top: 7px;
    }
  }
</style>
