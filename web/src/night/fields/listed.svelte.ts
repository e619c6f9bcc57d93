import { engine } from '../../engine';
import { plainPath } from '../../engine/files';
import type { Subject } from './form.svelte';
import type { Key } from './keys';

export type ListKey = Extract<Key, `${string}names-file`>;

/** The names in the file that a plan gives as `key`. Call it in a component. */
export function listedIn(subject: Subject, key: () => ListKey): () => string[] {
  const path = $derived(String(subject.get(key()) ?? ''));
  const file = $derived(subject.files[plainPath(path)]);
  let names = $state.raw<string[]>([]);

  $effect(() => {
    names = [];
    if (file === undefined) return;
    let isWanted = true;
    // The night's own run tells of a list that cannot be read.
    engine.names(path, file).then(
      (read) => isWanted && (names = read),
      () => undefined,
    );
    return () => (isWanted = false);
  });
  return () => names;
}
