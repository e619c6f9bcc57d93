<!-- A row of pictures that lead to the parts of a screen. -->
<script lang="ts">
  interface Item {
    id: string;
    title: string;
    to: string;
    picture: string | undefined;
    badge?: { count: number; words: string };
  }

  let { label, items, current }: { label: string; items: Item[]; current: string } = $props();

  /** More than this have no room for their names, so only the present one's is given. */
  const MOST_NAMED = 3;

  const areNamed = $derived(items.length <= MOST_NAMED);
</script>

<nav aria-label={label}>
  <div>
    {#each items as { id, title, to, picture, badge } (id)}
      <a href={to} {title} aria-current={id === current ? 'page' : undefined}>
        <span class="medal">
          <img src={picture} alt="" />
          {#if badge}<b aria-hidden="true">{badge.count}</b>{/if}
        </span>
        <span class={{ 'visually-hidden': !areNamed }}>{title}</span>
        {#if badge}<span class="visually-hidden">({badge.words})</span>{/if}
      </a>
    {/each}
  </div>
  {#if !areNamed}<p>{items.find((item) => item.id === current)?.title}</p>{/if}
</nav>

<style>
  div {
    display: flex;
  }

  a {
    position: relative;
    display: grid;
    flex: 1;
    gap: var(--space-2);
    align-content: start;
    justify-items: center;
    padding-block: var(--space-1);
    color: inherit;
    line-height: 1.1;
    text-align: center;
    text-decoration: none;
  }

  .medal {
    position: relative;
    display: grid;
    place-items: center;
    width: clamp(3.4rem, 16vw, 4rem);
    aspect-ratio: 1;
    border-radius: 50%;
    background: var(--medallion);
    box-shadow: 0 0 0 1px var(--hairline);
  }

  img {
    position: absolute;
    width: 74%;
    height: 74%;
    object-fit: contain;
  }

  a:hover .medal {
    box-shadow: 0 0 0 2px var(--edge);
  }

  a[aria-current] {
    color: var(--accent);
    font-weight: 700;
  }

  a[aria-current] .medal {
    outline: 3px solid var(--accent);
    outline-offset: 2px;
  }

  b {
    position: absolute;
    top: -0.25rem;
    right: -0.4rem;
    z-index: 1;
    min-width: 1.4rem;
    padding-inline: 0.3rem;
    border-radius: 1rem;
    background: var(--gold);
    color: #1f1a15;
    font-size: 0.9375rem;
    line-height: 1.4rem;
  }

  p {
    margin-top: var(--space-3);
    font-size: var(--text-l);
    font-weight: 700;
    line-height: 1;
    text-align: center;
  }
</style>
