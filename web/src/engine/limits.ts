/** What a tab can bear. The engine has its own limits, which suit a computer's memory. */

const MB = 1 << 20;

/** Past this the engine is replaced between jobs, since its memory never shrinks. */
export const MOST_MEMORY = 250 * MB;

/** The pictures that one preview keeps. */
export const MOST_PICTURE_BYTES = 48 * MB;

/** A preview lays out pages that are out of view only if there are no more than this. */
export const MOST_PAGES_AHEAD = 80;

/** The most pages in one job. Each takes 1 MB, and a phone closes a tab at about 500. */
export function mostPages(): number {
  const { deviceMemory = 8 } = navigator as { deviceMemory?: number };
  const isSmall = deviceMemory < 4 || matchMedia('(pointer: coarse)').matches;
  return isSmall ? 200 : Infinity;
}
