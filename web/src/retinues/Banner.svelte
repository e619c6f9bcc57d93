<!-- A banner's cloth, as the roster draws it. It is as wide as `--banner-size`. -->
<script lang="ts">
  import { charges, designs, tinctures, type Arms } from './heraldry';

  let { arms }: { arms: Arms } = $props();

  const [shape, ...places] = $derived(designs[arms.design ?? ''] ?? [null]);
  const [lines, ...shapes] = $derived(charges[arms.charge ?? ''] ?? ['']);
  const paint = (key: string) => tinctures[arms[key] ?? ''];
</script>

<svg viewBox="0 0 100 100" aria-hidden="true">
  <path d="M0 0H100V100H0z" fill={paint('field')} />
  {#if shape}<path d={shape} fill={paint('second')} />{/if}
  {#each places as [x, y, size, key], at (at)}
    <g transform="translate({x} {y})scale({size / 100})" stroke-width={90 / size}>
      {#each shapes as d (d)}<path {d} fill={paint(key)} />{/each}
      {#if lines}<path
          d={lines}
          fill="none"
          stroke={arms[key] === 'sable' ? '#fff' : '#000'}
        />{/if}
    </g>
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: var(--banner-size, 3.5rem);
    outline: 1px solid var(--edge);
    fill-rule: evenodd;
    stroke: #000;
    stroke-linejoin: round;
    stroke-linecap: round;
  }
</style>
