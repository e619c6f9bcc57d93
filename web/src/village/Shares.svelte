<!-- How much of the plunder and the danger lies nearest to each start. -->
<script lang="ts">
  import type { VillageView } from '../engine/types';

  let { view }: { view: VillageView } = $props();

  const KINDS = ['plunder', 'danger'] as const;

  const starts = $derived(view.starts.toSorted((a, b) => a.letter.localeCompare(b.letter)));
  const most = $derived(Math.max(0.01, ...starts.flatMap((it) => [it.plunder, it.danger])));
  const percent = (share: number) => `${Math.round(share * 100)}%`;
</script>

<table>
  <thead>
    <tr><th scope="col">Start</th><th scope="col">Plunder</th><th scope="col">Danger</th></tr>
  </thead>
  <tbody>
    {#each starts as start (start.letter)}
      <tr>
        <th scope="row"><b>{start.letter}</b> {start.name}</th>
        {#each KINDS as kind (kind)}
          <td>
            <div>
              <span>{percent(start[kind])}</span>
              <progress value={start[kind]} max={most} aria-hidden="true"></progress>
            </div>
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
  <tfoot>
    <tr>
      <th scope="row">Spread</th>
      {#each KINDS as kind (kind)}<td>{percent(view.spread[kind])}</td>{/each}
    </tr>
  </tfoot>
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: var(--text-s);
    table-layout: fixed;
  }

  th {
    font-weight: 400;
    text-align: left;
  }

  thead {
    color: var(--muted);
  }

  b {
    color: var(--accent);
  }

  div {
    display: grid;
    grid-template-columns: 2.3rem minmax(0, 1fr);
    align-items: center;
    padding-right: var(--space-2);
  }

  progress {
    width: 100%;
  }

  tfoot :is(th, td) {
    border-top: 1px solid var(--hairline);
    font-weight: 700;
  }
</style>
