import type { HouseFile } from './house-file.svelte';
import { idOf } from './words';

/** A base rulebook that the pages leave boxes for. */
export interface Book {
  id: string;
  title: string;
  /** The keys of its groups of boxes. */
  groups: string[];
  games: string[];
}

export function booksIn(file: HouseFile): Book[] {
  const books = new Map<string, Book>();
  for (const group of Object.keys(file.values)) {
    const title = file.at([group, 'book']);
    if (typeof title !== 'string') continue;
    const book = books.get(title) ?? { id: idOf(title), title, groups: [], games: [] };
    const games = [file.at([group, 'games']) ?? []].flat().map(String);
    book.groups.push(group);
    book.games = [...new Set([...book.games, ...games])];
    books.set(title, book);
  }
  return [...books.values()];
}
