<!-- A night or a season in its list, with what can be done to it. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Save from '@lucide/svelte/icons/save';
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { Snippet } from 'svelte';
  import { Button } from '../ui';
  import Emblem from '../ui/Emblem.svelte';

  interface Props {
    kept: { title: string; changed: number };
    href: string;
    games: string[];
    onrename: () => void;
    oncopy: () => void;
    onsave: () => void;
    onremove: () => void;
    /** The lines under its title. */
    children: Snippet;
    dialog: Snippet;
  }

  let { kept, href, games, onrename, oncopy, onsave, onremove, children, dialog }: Props = $props();

  const when = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

  const actions = [
    { text: 'Rename', icon: Pencil, run: () => onrename() },
    { text: 'Copy', icon: Copy, run: () => oncopy() },
    { text: 'Save file', icon: Save, run: () => onsave() },
    { text: 'Delete', icon: Trash, run: () => onremove() },
  ];
</script>

<li>
  <div class="face">
    <div class="words">
      <p class="kicker">{when.format(kept.changed)}</p>
      <h2><a {href}>{kept.title}</a></h2>
      {@render children()}
    </div>
    <div class="emblems">
      {#each games as game (game)}<Emblem {game} size="3.5rem" />{/each}
    </div>
  </div>
  <div class="actions">
    {#each actions as { text, icon, run } (text)}
      <Button kind="quiet" {icon} aria-label="{text}: {kept.title}" onclick={run}>{text}</Button>
    {/each}
  </div>
  {@render dialog()}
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
    flex: 1 1 12rem;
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
