/** The fonts that this browser remembers, for the characters that the built-in ones lack. */

import { door } from '../engine/door.svelte';
import { store } from './store.svelte';

class Fonts {
  /** By name, so that a character comes from the same font at every visit. */
  readonly all = $derived(
    store
      .ids('font')
      .sort()
      .map((name) => ({ name, bytes: store.get('font', name)?.bytes ?? new Uint8Array() })),
  );

  /** No `bytes` forgets it. Gives a function that undoes the change. */
  set(name: string, bytes?: Uint8Array): () => void {
    const before = store.get('font', name);
    store.set('font', name, bytes && { bytes });
    return () => store.set('font', name, before);
  }

  /** Keeps the engine supplied with them from now on. */
  lend() {
    $effect.root(() => {
      $effect(() => door.lend(this.all));
    });
  }
}

export const fonts = new Fonts();
