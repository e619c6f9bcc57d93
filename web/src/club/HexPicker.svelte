<!-- The hexes round a fighter, to tick. Each is `[q, r]`, and he stands at `[0, 0]` facing up. -->
<script lang="ts">
  import { Group, type FieldProps } from '../ui';
  import { counted } from './words';

  interface Props extends FieldProps {
    hexes: unknown[];
    /** The built-in hexes, whose order and facings a hex gets back when it is ticked again. */
    usual: unknown;
    onchange: (hexes: unknown[]) => void;
  }

  let { hexes, usual, onchange, hint, ...field }: Props = $props();

  const LEAST_RADIUS = 2;
  const MOST_RADIUS = 3;

  const distance = (q = 0, r = 0) => Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r));
  const isAt = (q: number, r: number) => (hex: unknown) =>
    Array.isArray(hex) && hex[0] === q && hex[1] === r;

  let isWide = $state(false);

  const reachesFar = $derived(
    hexes.some((hex) => Array.isArray(hex) && distance(hex[0], hex[1]) > LEAST_RADIUS),
  );
  const radius = $derived(isWide || reachesFar ? MOST_RADIUS : LEAST_RADIUS);
  const cells = $derived.by(() => {
    const span = Array.from({ length: 2 * radius + 1 }, (_, at) => at - radius);
    const all = span.flatMap((q) => span.map((r) => ({ q, r, down: r + q / 2 })));
    return all.filter(({ q, r }) => distance(q, r) <= radius).sort((a, b) => a.down - b.down);
  });
  const firstNumber = $derived(isAt(0, 0)(hexes[0]) ? 0 : 1);

  function nameOf(q: number, down: number): string {
    const across = q && `${counted(Math.abs(q), 'column')} ${q < 0 ? 'left' : 'right'}`;
    const along = down && `${Math.abs(down)} ${down < 0 ? 'ahead' : 'behind'}`;
    return [along, across].filter(Boolean).join(', ') || 'His own hex';
  }

  function toggle(q: number, r: number) {
    if (hexes.some(isAt(q, r))) return onchange(hexes.filter((hex) => !isAt(q, r)(hex)));
    const builtIn = [usual].flat();
    const at = builtIn.findIndex(isAt(q, r));
    onchange(at < 0 ? [...hexes, [q, r]] : hexes.toSpliced(at, 0, builtIn[at]));
  }
</script>

<Group {...field} hint={hint ?? 'He faces up the page.'}>
  <div class="hexes" style:--radius={radius}>
    {#each cells as { q, r, down } (`${q},${r}`)}
      {const at = $derived(hexes.findIndex(isAt(q, r)))}
      <label style:--across={q} style:--down={down}>
        <input
          class="overlaid"
          type="checkbox"
          aria-label={nameOf(q, down)}
          checked={at >= 0}
          onchange={() => toggle(q, r)}
        />
        <svg viewBox="-26 -23 52 46" aria-hidden="true">
          <path class="hex" d="M-25 0L-12.5-21.6H12.5L25 0L12.5 21.6H-12.5Z" />
          {#if q === 0 && r === 0}<path class="him" d="M0-18L13 13H-13Z" />{/if}
          {#if at >= 0}<text class={{ own: !q && !r }} y="8">{at + firstNumber}</text>{/if}
        </svg>
      </label>
    {/each}
    {#if !reachesFar}
      <button type="button" onclick={() => (isWide = !isWide)}>
        {isWide ? 'Nearer' : 'Further'}
      </button>
    {/if}
  </div>
</Group>

<style>
  .hexes {
    position: relative;
    height: calc((2 * var(--radius) + 1) * 46px);
  }

  label {
    position: absolute;
    top: calc(50% + var(--down) * 46px - 23px);
    left: calc(50% + var(--across) * 40px - 26px);
    width: 52px;
    height: 46px;
    pointer-events: none;
  }

  input {
    clip-path: polygon(0 50%, 25% 0, 75% 0, 100% 50%, 75% 100%, 25% 100%);
    pointer-events: auto;
  }

  .hex {
    fill: var(--raised);
    stroke: var(--edge);
  }

  :checked + svg .hex {
    fill: var(--accent-wash);
    stroke: var(--accent);
    stroke-width: 2;
  }

  :focus-visible + svg .hex {
    stroke: var(--focus);
    stroke-width: 4;
  }

  .him {
    fill: var(--red);
  }

  text {
    fill: var(--accent);
    font-size: 22px;
    font-weight: 700;
    text-anchor: middle;
  }

  .own {
    fill: var(--on-red);
    font-size: 16px;
  }

  button {
    position: absolute;
    right: 0;
    bottom: 0;
    min-height: var(--target);
    border: 0;
    background: none;
    color: var(--accent);
    font-size: var(--text-s);
  }
</style>
