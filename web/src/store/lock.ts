/** How long to wait for a tab that may have been frozen while it held a lock. */
const PATIENCE_MS = 5000;

/**
 * Waits for a lock that all tabs share, and gives a function that lets it go. Where there is none
 * to be had, as on a page that is not served securely, a clash is still caught when it is written.
 */
export function hold(name: string): Promise<() => void> {
  return new Promise((resolve) => {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const held = () => new Promise<void>((release) => resolve(release));
    const without = () => resolve(() => undefined);
    if (navigator.locks) navigator.locks.request(name, { signal }, held).catch(without);
    else without();
  });
}
