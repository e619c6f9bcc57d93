/**
 * Typst draws each letter as a `<use>` of its outline, and each drawing as an `<image>`. A browser
 * makes a tree of its own for every one, which takes most of the time and memory that a page costs.
 */

/** An outline starts at the origin, and all its other points are relative. */
const OUTLINE = /<symbol id="(\w+)" overflow="visible"><path d="M 0 0([^"]*)"\/><\/symbol>/g;
const LETTER = /<use xlink:href="#(\w+)" x="([^"]+)" y="([^"]+)"([^>]*)\/>/g;
const RUN = new RegExp(`(?:${LETTER.source})+`, 'g');
const DRAWING =
  /<image([^>]*?) xlink:href="data:image\/svg\+xml;base64,([^"]*)"( width="[^"]*" height="[^"]*" preserveAspectRatio="none")\/>/g;
/** How our own drawings start. A font's pictures stay apart, as do those whose ids could clash. */
const OURS = "<svg xmlns='http://www.w3.org/2000/svg' viewBox=";

/** The same picture, with fewer trees. */
export function flattened(svg: string): string {
  return withDrawingsInline(withLettersJoined(svg));
}

function withDrawingsInline(svg: string): string {
  return svg.replace(DRAWING, (image, place: string, encoded: string, size: string) => {
    const drawing = atob(encoded);
    if (!drawing.startsWith(OURS) || drawing.includes(' id=')) return image;
    return `<g${place}><svg${size}${drawing.slice('<svg'.length)}</g>`;
  });
}

/** Each run of letters becomes one path. A run has one paint. */
function withLettersJoined(svg: string): string {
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
