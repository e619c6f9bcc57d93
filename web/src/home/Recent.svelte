<script lang="ts">
  import { nights } from '../store/nights.svelte';
  import Button from '../ui/Button.svelte';
  import Emblem from '../ui/Emblem.svelte';
  import { href } from '../ui/router.svelte';
  import Section from '../ui/Section.svelte';

  const MOST = 3;
  const day = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
</script>

{#if nights.all.length > 0}
  <Section title="Carry on">
    {#snippet aside()}<Button kind="quiet" href={href(['nights'])}>
        All your nights
      </Button>{/snippet}
    <ul class="plain-list">
      {#each nights.all.slice(0, MOST) as night (night.id)}
        <li>
          <a class="card" href={href(['night', night.id])}>
            <span class="words">
              <b>{night.title}</b>
              <span class="hint">{day.format(night.changed)}</span>
            </span>
            {#each night.games as { id } (id)}<Emblem game={id} size="2.5rem" />{/each}
          </a>
        </li>
      {/each}
    </ul>
  </Section>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 19rem), 1fr));
    gap: var(--space-3);
  }

  a {
    display: flex;
    align-items: center;
    height: 100%;
    padding-block: var(--space-3);
    color: inherit;
    text-decoration: none;
  }

  a:hover {
    border-color: var(--accent);
  }

  .words {
    display: grid;
    flex: 1;
    overflow-wrap: anywhere;
  }

  a > :global(span + span) {
    margin-left: -0.75rem;
  }
</style>
