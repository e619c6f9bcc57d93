<!-- Red's chances, by his choice down the side and Blue's along the top. -->
<script lang="ts">
  import type { Chances, Entry } from './odds';

  interface Props {
    caption: string;
    entries: Entry[];
    chances: Record<string, Chances>;
    isMarked: (red: string, blue: string) => boolean;
    /** What the mark means. */
    marking: string;
    onpick?: (red: string, blue: string) => void;
  }

  let { caption, entries, chances, isMarked, marking, onpick }: Props = $props();

  /** A cell's tint, in percent, for each point from even, and at the most. */
  const TINT = 3.2;
  const MOST_TINT = 48;

  const rows = $derived(entries.filter(({ id }) => id in chances));
  const columns = $derived(entries.filter(({ id }) => id in (Object.values(chances)[0] ?? {})));
</script>

{#snippet heading({ short, picture }: Entry)}
  <img src={picture} alt="" title={short} /><span>{short}</span>
{/snippet}

<!-- svelte-ignore a11y_no_noninteractive_tabindex (house rules can make it wide enough to scroll) -->
<div class="frame" role="group" aria-label={caption} tabindex={columns.length > 6 ? 0 : undefined}>
  <table>
    <caption class="hint">
      {caption} Red is down the side, and the frame marks {marking}.
    </caption>
    <thead>
      <tr>
        <td></td>
        {#each columns as column (column.id)}
          <th class="blue" scope="col">{@render heading(column)}</th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as row (row.id)}
        <tr>
          <th class="red" scope="row">{@render heading(row)}</th>
          {#each columns as column (column.id)}
            {const points = $derived((chances[row.id]?.[column.id] ?? 0) * 100)}
            {const marked = $derived(isMarked(row.id, column.id))}
            <td
              class={[points < 50 ? 'blue' : 'red', { marked }]}
              style:--tint="{Math.min(MOST_TINT, Math.abs(points - 50) * TINT)}%"
            >
              {#if onpick}
                <button
                  type="button"
                  aria-label="{points.toFixed(0)}: {row.short} against {column.short}"
                  aria-pressed={marked}
                  onclick={() => onpick(row.id, column.id)}
                >
                  {points.toFixed(0)}
                </button>
              {:else}
                {points.toFixed(0)}{#if marked}<i class="visually-hidden">, {marking}</i>{/if}
              {/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  .frame {
    position: relative;
    overflow-x: auto;
    container-type: inline-size;
  }

  table {
    width: 100%;
    border-spacing: 2px;
    text-align: center;
  }

  caption {
    padding-top: var(--space-2);
    caption-side: bottom;
    text-align: left;
  }

  th {
    width: 14%;
    padding: 0;
    color: var(--side);
    font-size: 0.8125rem;
    font-weight: 400;
    line-height: 1;
  }

  thead th {
    padding-bottom: var(--space-1);
    vertical-align: top;
  }

  img {
    display: block;
    width: 2.5rem;
    max-width: none;
    height: 2.125rem;
    margin: 0 auto 2px;
    padding: 2px;
    border-radius: var(--radius);
    background: var(--medallion);
    object-fit: contain;
  }

  tbody td {
    height: 3.25rem;
    padding: 0;
    border-radius: 2px;
    background: color-mix(in srgb, var(--fill) var(--tint), var(--raised));
    font-size: 1.25rem;
  }

  .marked {
    outline: 2px solid var(--ink);
    outline-offset: -2px;
    font-weight: 700;
  }

  button {
    width: 100%;
    min-width: var(--target);
    height: 3.25rem;
    padding: 0;
    border: 0;
    background: none;
    outline-offset: -3px;
  }

  button:hover {
    text-decoration: underline;
  }

  /* With no room for the longest names, the crests speak for themselves. */
  @container (width < 30rem) {
    table:has(button) span {
      position: absolute;
      width: 1px;
      height: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }
</style>
