/** The drawings of the printed banners, which `scripts/art.sh` takes from their template. */

import drawn from './heraldry.json';

export type Arms = Record<string, string>;

/** Where a charge lies, how large it is, and which of the banner's tinctures it takes. */
type Place = [x: number, y: number, size: number, tincture: string];

export const { tinctures, charges, designs } = drawn as unknown as {
  tinctures: Record<string, string>;
  charges: Record<string, [lines: string, ...shapes: string[]]>;
  designs: Record<string, [shape: string | null, ...places: Place[]]>;
};

export const COLOURS: Record<string, string> = {
  or: 'Gold',
  argent: 'White',
  gules: 'Red',
  azure: 'Blue',
  vert: 'Green',
  sable: 'Black',
  purpure: 'Purple',
};

/** The keys of the tinctures that a design shows. */
export function tincturesOf(design = ''): string[] {
  const [shape, ...places] = designs[design] ?? [null];
  const hasThird = places.some(([, , , tincture]) => tincture === 'third');
  return ['field', ...(shape ? ['second'] : []), ...(hasThird ? ['third'] : [])];
}
