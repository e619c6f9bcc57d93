import type { PartOutline } from './types';

export interface Page {
  /** Stands for its place in the pack, so it lasts through re-rolls and changes of name. */
  key: string;
  part: PartOutline;
  partIndex: number;
  /** Within its part, from 0. */
  page: number;
  /** Within the whole, from 1. */
  number: number;
  /** Its picture as SVG, if it has been in view. */
  url?: string;
  /** Whether the picture is of an earlier roll, or there is none. */
  isStale: boolean;
}

/** The same for two pages if they look the same. */
export function pictureId({ part, page }: Pick<Page, 'part' | 'page'>): string {
  return `${part.fingerprint}/${page}`;
}

/**
 * Lists the pages, with no pictures. `counts` remembers how long each part turned out, by
 * fingerprint, so that the pages of one that is unchanged do not come and go at each re-roll.
 */
export function pagesOf(parts: PartOutline[], counts: Map<string, number>): Page[] {
  const seen = new Map<string, number>();
  let number = 0;
  return parts.flatMap((part, partIndex) => {
    const group = `${part.game}/${part.reader.kind}`;
    seen.set(group, (seen.get(group) ?? 0) + 1);
    const place = `${group}/${seen.get(group)}`;
    if (part['is-laid-out']) counts.set(part.fingerprint, part.pages);
    return Array.from({ length: counts.get(part.fingerprint) ?? part.pages }, (_, page) => {
      return { key: `${place}/${page}`, part, partIndex, page, number: ++number, isStale: true };
    });
  });
}
