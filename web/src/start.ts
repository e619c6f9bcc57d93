import { door } from './engine/door.svelte';
import { offline } from './offline/offline.svelte';
import { fonts } from './store/fonts.svelte';
import { nights } from './store/nights.svelte';
import { persistence } from './store/persistence.svelte';
import { store } from './store/store.svelte';

/** A database that is slower than this is not waited for: its nights appear when it opens. */
const PATIENCE_MS = 2000;

/** Opens the user's saved work, and sends for the engine. Call it once, before anything is shown. */
export async function start() {
  offline.start();
  fonts.lend();
  addEventListener('pagehide', () => store.rescue());
  addEventListener('beforeunload', (event) => {
    if (store.fault && !store.isSaved) event.preventDefault();
  });
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) void store.refresh();
  });
  addEventListener('online', () => door.open());

  const opened = store.open().then(() => {
    for (const night of nights.all) night.fixSeed().catch(() => undefined);
  });
  await Promise.race([opened, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  void persistence.refresh();

  // After the first page's pictures and fonts, which the engine would otherwise hold up.
  const open = () => setTimeout(() => door.open());
  if (document.readyState === 'complete') open();
  else addEventListener('load', open);
}
