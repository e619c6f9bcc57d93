import { expect, test } from 'vitest';

import { flattened } from './flatten';

const symbol = (id: string, body: string) =>
  `<symbol id="${id}" overflow="visible">${body}</symbol>`;
const letter = (id: string, x: number, fill: string) =>
  `<use xlink:href="#${id}" x="${x}" y="0" fill="${fill}"/>`;

test('each run of letters becomes one path, in its own paint', () => {
  const outlines =
    symbol('gA', '<path d="M 0 0m 1 2h 3Z "/>') + symbol('gB', '<path d="M 0 0v 4Z "/>');
  const runs = `<g>${letter('gA', 0, 'red')}${letter('gB', 5.5, 'red')}</g><g>${letter('gB', -1, 'blue')}</g>`;
  expect(flattened(`${runs}<defs>${outlines}</defs>`)).toBe(
    '<g><path d="M0 0m 1 2h 3Z M5.5 0v 4Z " fill="red"/></g><g><path d="M-1 0v 4Z " fill="blue"/></g><defs></defs>',
  );
});

test('a letter that is a picture stays as it is', () => {
  const emoji = `<use xlink:href="#gC" transform="scale(2)"/>${symbol('gC', '<image/>')}`;
  expect(flattened(emoji)).toBe(emoji);
});

const image = (drawing: string) =>
  `<image transform="scale(2)" xlink:href="data:image/svg+xml;base64,${btoa(drawing)}" width="4" height="3" preserveAspectRatio="none"/>`;
const START = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 8 6'>";

test('a drawing becomes part of the page, in the same place', () => {
  expect(flattened(image(`${START}<path d='M0 0H8'/></svg>`))).toBe(
    `<g transform="scale(2)"><svg width="4" height="3" preserveAspectRatio="none" xmlns='http://www.w3.org/2000/svg' viewBox='0 0 8 6'><path d='M0 0H8'/></svg></g>`,
  );
});

test.each([`${START}<clipPath id='a'/></svg>`, '<?xml version="1.0"?><svg width="9"/>'])(
  'a drawing that could clash with the page stays apart: %s',
  (drawing) => expect(flattened(image(drawing))).toBe(image(drawing)),
);
