import type { Spot } from './pieces';

const MOST_ZOOM = 6;
/** Room for the rulers, in pixels. */
const MARGIN = 20;

const clamp = (value: number, least: number, most: number) =>
  Math.min(most, Math.max(least, value));

/** Which part of the table is in the frame. Pixels are counted from the frame's top left corner. */
export class Camera {
  width = $state(1);
  height = $state(1);
  #zoom = $state(1);
  #aim = $state.raw<Spot>([0, 0]);

  constructor(readonly table: () => Spot) {}

  /** Pixels to the inch. */
  get scale(): number {
    const [across, down] = this.table();
    const margin = 2 * (this.width > 600 ? 2 * MARGIN : MARGIN);
    const fitted = Math.min((this.width - margin) / across, (this.height - margin) / down);
    return Math.max(fitted, 0.1) * this.#zoom;
  }

  /** The place in the middle of the frame, which never leaves more than a margin empty. */
  get #centre(): Spot {
    const kept = (aim: number, side: number, frame: number) => {
      const half = Math.min(side / 2, (frame / 2 - 2 * MARGIN) / this.scale);
      return this.#zoom === 1 ? side / 2 : clamp(aim, half, side - half);
    };
    const [across, down] = this.table();
    return [kept(this.#aim[0], across, this.width), kept(this.#aim[1], down, this.height)];
  }

  get viewBox(): string {
    return [...this.spotAt([0, 0]), this.width / this.scale, this.height / this.scale].join(' ');
  }

  spotAt([x, y]: Spot): Spot {
    const [[across, down], { scale }] = [this.#centre, this];
    return [across + (x - this.width / 2) / scale, down + (y - this.height / 2) / scale];
  }

  canZoom(by: number): boolean {
    return by > 1 ? this.#zoom < MOST_ZOOM : this.#zoom > 1;
  }

  /** What is under the pixel `about` stays there. */
  zoomBy(by: number, about: Spot = [this.width / 2, this.height / 2]) {
    const at = this.spotAt(about);
    this.#zoom = clamp(Number((this.#zoom * by).toFixed(6)), 1, MOST_ZOOM);
    this.put(at, about);
  }

  /** Brings a place under a pixel, as nearly as it can. */
  put(at: Spot, [x, y]: Spot = [this.width / 2, this.height / 2]) {
    const { scale } = this;
    this.#aim = [at[0] - (x - this.width / 2) / scale, at[1] - (y - this.height / 2) / scale];
  }

  reveal(at: Spot) {
    const [[left, top], [right, foot]] = [
      this.spotAt([MARGIN, MARGIN]),
      this.spotAt([this.width - MARGIN, this.height - MARGIN]),
    ];
    if (at[0] < left || at[0] > right || at[1] < top || at[1] > foot) this.put(at);
  }
}
