import type { CommonRule } from './common';
import type { HouseFile } from './house-file.svelte';
import { leaves, type Path } from './overlay';
import { idOf } from './words';

/** The values that have all the words in their names, help or wording. Names come first. */
export function search(file: HouseFile, common: CommonRule[], typed: string): Path[] {
  const words = idOf(typed).split('-');
  const has = (...texts: unknown[]) => {
    const text = texts.join(' ').toLowerCase();
    return words.every((word) => text.includes(word));
  };
  const labels = new Map(common.map(({ path, label }) => [path.join('.'), label]));
  const names = (path: Path) => [file.trail(path), labels.get(path.join('.'))];
  const all = leaves(file.values);
  const named = all.filter((path) => has(...names(path)));
  const told = all.filter((path) => has(...names(path), file.hint(path), file.at(path)));
  return [...new Set([...named, ...told])];
}
