import { readFileSync } from 'node:fs';

import { expect, test } from 'vitest';

const copies = import.meta.glob<string>(['./art/*.svg', '../club/pig.svg'], {
  eager: true,
  query: '?raw',
  import: 'default',
});

test.each(Object.entries(copies))('%s is drawn as on the cards', (_, svg) => {
  const cards = readFileSync('../templates/joust/layout/art.typ', 'utf8');
  const outlines = [...svg.matchAll(/ d='([^']+)'/g)].map(([, outline]) => outline ?? '');
  // A spear's shaft is worked out from its length.
  const drawn = outlines.filter((outline) => !outline.startsWith('M-14-1.6H'));
  expect(drawn.length).toBeGreaterThan(0);
  expect(drawn.filter((outline) => !cards.includes(outline))).toEqual([]);
});
