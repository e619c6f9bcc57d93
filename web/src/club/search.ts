import type { Table } from '../engine/types';
import type { CommonRule } from './common';
import type { HouseFile } from './house-file.svelte';
import { leaves, type Path } from './overlay';
import { idOf } from './words';

type Index = { path: Path; name: string; told: string }[];

/** Made once for each state of a file, and not at every key that is pressed. */
const indexes = new WeakMap<Table, Index>();

function indexOf(file: HouseFile): Index {
  const index =
    indexes.get(file.values) ??
    leaves(file.values).map((path) => {
      return { path, name: file.trail(path), told: `${file.hint(path) ?? ''} ${file.at(path)}` };
    });
  indexes.set(file.values, index);
  return index;
}

/** The values that have all the words in their names, help or wording. Names come first. */
export function search(file: HouseFile, common: CommonRule[], typed: string): Path[] {
  const words = idOf(typed).split('-');
  const labels = new Map(common.map(({ path, label }) => [path.join('.'), label]));
  const found = (isWidely: boolean) =>
    indexOf(file).filter(({ path, name, told }) => {
      const text = [name, labels.get(path.join('.')), isWidely ? told : ''].join(' ').toLowerCase();
      return words.every((word) => text.includes(word));
    });
  return [...new Set([...found(false), ...found(true)])].map(({ path }) => path);
}
