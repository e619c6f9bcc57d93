<!-- A head count against its limits: the pale run is allowed, and the bar is what there is. -->
<script lang="ts">
  interface Props {
    label: string;
    count: number;
    least: number;
    most: number;
    /** The head count of the whole width. */
    of: number;
  }

  let { label, count, least, most, of }: Props = $props();

  const MOST_NOTCHES = 40;

  const width = $derived(Math.max(of, count, most, 1));
  const state = $derived(count < least ? 'too few' : count > most ? 'too many' : 'allowed');
  const notches = $derived(
    Array.from({ length: width > MOST_NOTCHES ? 0 : width - 1 }, (_, at) => at + 1),
  );
</script>

<div
  role="meter"
  aria-label={label}
  aria-valuemin="0"
  aria-valuemax={width}
  aria-valuenow={count}
  aria-valuetext="{count}, {state}: {least} to {most}"
>
  <svg viewBox="0 0 {width} 20" preserveAspectRatio="none" aria-hidden="true">
    <rect class="track" y="5" {width} height="10" />
    <rect class="allowed" x={least} width={most - least} height="20" />
    <rect
      class={['bar', { short: count < least }]}
      y="5"
      width={Math.min(count, most)}
      height="10"
    />
    <rect class="over" x={most} y="5" width={Math.max(0, count - most)} height="10" />
    <path class="notches" d={notches.map((x) => `M${x} 5v10`).join('')} />
    <path class="limits" d="M{least} 0v20M{most} 0v20" />
  </svg>
</div>

<style>
  svg {
    display: block;
    width: 100%;
    height: 20px;
    overflow: visible;
  }

  rect {
    transition: width 0.15s;
  }

  .track {
    fill: var(--hairline);
  }

  .allowed {
    fill: var(--good);
    opacity: 0.22;
  }

  .bar {
    fill: var(--good);
  }

  .short {
    fill: light-dark(#b8861b, var(--gold));
  }

  .over {
    fill: var(--bad);
  }

  path {
    stroke-width: 2;
    vector-effect: non-scaling-stroke;
  }

  .notches {
    stroke: var(--ground);
  }

  .limits {
    stroke: var(--ink);
  }
</style>
