<!-- A table of places. A name that has `onpick` is a button. -->
<script lang="ts" module>
  export interface Row {
    key: string;
    place?: number;
    name: string;
    detail?: string;
    figures: (number | string)[];
    hasLeft?: boolean;
  }
</script>

<script lang="ts" generics="Of extends Row">
  import type { Snippet } from 'svelte';

  interface Props {
    caption: string;
    /** The first is the one that counts. */
    columns: { short: string; name: string }[];
    rows: Of[];
    badge: Snippet<[Of]>;
    onpick?: (row: Of) => void;
  }

  let { caption, columns, rows, badge, onpick }: Props = $props();
</script>

<div>
  <table>
    <caption class="visually-hidden">{caption}</caption>
    <thead>
      <tr>
        <th scope="col"><span class="visually-hidden">Place</span></th>
        <th scope="col"><span class="visually-hidden">Name</span></th>
        {#each columns as { short, name } (name)}
          <th scope="col">
            <span aria-hidden="true" title={name}>{short}</span><span class="visually-hidden">
              {name}
            </span>
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as row (row.key)}
        <tr class={{ left: row.hasLeft }}>
          <td class="place">{row.place}</td>
          <th scope="row">
            <svelte:element
              this={onpick ? 'button' : 'div'}
              class="who"
              {...onpick && { type: 'button', onclick: () => onpick(row) }}
            >
              {@render badge(row)}
              <span><b>{row.name}</b> <span class="hint">{row.detail}</span></span>
            </svelte:element>
          </th>
          {#each row.figures as figure, at (at)}<td class={{ chief: at === 0 }}>{figure}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  div {
    container-type: inline-size;
  }

  table {
    --gap: max(var(--space-2), 8cqi - 1.5rem);

    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: lining-nums tabular-nums;
  }

  tr {
    border-bottom: 1px solid var(--hairline);
  }

  thead th {
    position: relative;
    padding: 0 0 var(--space-1) var(--gap);
    color: var(--muted);
    font-size: 0.875rem;
    font-weight: 400;
    white-space: nowrap;
  }

  thead th:first-child {
    padding: 0;
  }

  tbody th {
    width: 100%;
    padding: 0;
    font-weight: 400;
  }

  td {
    padding: 0 0 0 var(--gap);
    color: var(--muted);
    text-align: center;
    white-space: nowrap;
  }

  .place {
    padding: 0 var(--space-2) 0 0;
    color: var(--accent);
    font-weight: 700;
  }

  .chief {
    color: var(--ink);
    font-size: 1.5rem;
    font-weight: 700;
  }

  .who {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    width: 100%;
    min-height: 3.25rem;
    padding: var(--space-1) 0;
    border: 0;
    background: none;
    line-height: 1.1;
    text-align: left;
    overflow-wrap: anywhere;
  }

  button.who:hover b {
    color: var(--accent);
  }

  .hint {
    display: block;
    font-size: 0.9375rem;
    line-height: 1.1;
  }

  .left b,
  .left .chief {
    color: var(--muted);
    font-style: italic;
    font-weight: 400;
  }
</style>
