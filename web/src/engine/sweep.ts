/**
 * Chromium makes a document of about ten times its size for each SVG that it shows, and frees those
 * so seldom that a run of re-rolls takes hundreds of megabytes. A large buffer prompts it to collect
 * them, and costs no memory itself since it is never written to.
 */

const SWEEP_EVERY_BYTES = 1.5 * 2 ** 20;
const BUFFER_BYTES = 256 * 2 ** 20;

let unswept = 0;

export function sweepAfter(picture: Blob) {
  unswept += picture.size;
  // Only Chromium has `userAgentData`.
  if (unswept < SWEEP_EVERY_BYTES || !('userAgentData' in navigator)) return;
  unswept = 0;
  try {
    // The timer holds it until the next task.
    setTimeout(() => undefined, 0, new ArrayBuffer(BUFFER_BYTES));
  } catch {
    // The browser has collected all that it can in trying.
  }
}
