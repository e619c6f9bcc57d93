/**
 * Typst draws each letter as a `<use>` of its outline. A browser copies the outline into a tree of
 * its own for every one, which takes most of the time and memory that a page costs to show.
 */

/** An outline starts at the origin, and all its other points are relative. */
const OUTLINE = /<symbol id="(\w+)" overflow="visible"><path d="M 0 0([^"]*)"\/><\/symbol>/g;
const LETTER = /<use xlink:href="#(\w+)" x="([^"]+)" y="([^"]+)"([^>]*)\/>/g;
const RUN = new RegExp(`(?:${LETTER.source})+`, 'g');

/** The same picture, with each run of letters as one path. A run has one paint. */
export function flattened(svg: string): string {
  const outlines = new Map<string, string>();
  const bare = svg.replace(OUTLINE, (_, id: string, outline: string) => {
    outlines.set(id, outline);
    return '';
  });
  return bare.replace(RUN, (run) => {
    const letters = [...run.matchAll(LETTER)];
    const paths = letters.map(([, id = '', x, y]) => `M${x} ${y}${outlines.get(id) ?? ''}`);
    return `<path d="${paths.join('')}"${letters[0]?.[4] ?? ''}/>`;
  });
}
