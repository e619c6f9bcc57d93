import type { Mapper } from './mapper.svelte';
import type { Spot } from './pieces';

/** The tiles as the referee handles them. Areas are known by their printed numbers. */
export class Loot {
  isUncovered = $state(false);
  chosen = $state<number>();
  /** Whether the next area that is picked is swapped with the chosen one. */
  isSwapping = $state(false);
  /** Where the chosen tile is being dragged. */
  carried = $state.raw<Spot>();

  constructor(readonly mapper: Mapper) {}

  cover() {
    this.isUncovered = this.isSwapping = false;
    this.chosen = undefined;
  }

  pick(area: number | undefined) {
    if (this.isSwapping && area !== undefined) this.swapWith(area);
    else this.chosen = area;
    this.isSwapping = false;
  }

  swapWith(other: number) {
    const area = this.chosen;
    if (area === undefined || area === other) return;
    const told = `Swapped the tiles of ${area} and ${other}.`;
    void this.mapper.tap(told, { 'swap-tiles': { areas: [area, other] } });
    this.chosen = other;
  }
}
