import { readFileSync } from 'node:fs';
import { inflateRawSync } from 'node:zlib';

import { expect, test } from 'vitest';

import { linkTo, pack } from '../../tests/links';
import { makeLink, readLink } from './link';

const SITE = 'https://example.org/playaid/';
const plan = '# Friday\nplayers = ["Åsa", "李"]\nseed = "truffle"\n\n[village]\nown = "own.toml"\n';
const files = { 'own.toml': '[village]\nsheep = 4\n', 'a.otf': Uint8Array.of(0, 255, 128) };
const hashOf = (url: string) => new URL(url).hash;

test('a link is the address, then the plan as raw DEFLATE in unpadded base64url', () => {
  const link = makeLink({ plan, files: {} }, `${SITE}?from=chat#/night/1`);
  const [address, packed = ''] = link.url.split('#plan=');
  expect(address).toBe(SITE);
  expect(packed).toMatch(/^[\w-]+$/);
  expect(inflateRawSync(Buffer.from(packed, 'base64url')).toString()).toBe(plan);
  expect(link).toMatchObject({ isTooLong: false, isLocal: false });
});

test('a link carries texts and bytes', () => {
  expect(readLink(hashOf(makeLink({ plan, files }, SITE).url))).toEqual({ plan, files });
});

test('a link of format 1 still opens', () => {
  const hash = readFileSync('tests/samples/format-1/link.txt', 'utf8').trim();
  expect(readLink(hash)).toEqual({ plan, files });
});

test('a link opens with a sentence’s full stop after it', () => {
  expect(readLink(`${linkTo(plan)}).`).plan).toBe(plan);
});

test('a link says if it is too long for a chat, or leads to this computer', () => {
  const noise = Array.from({ length: 900 }, (_, it) => Math.sin(it)).join();
  expect(makeLink({ plan: noise, files: {} }, SITE).isTooLong).toBe(true);
  for (const address of ['file:///stick/playaid.html', 'http://localhost:4300/']) {
    expect(makeLink({ plan, files }, address).isLocal).toBe(true);
  }
});

test('a link that is cut anywhere in its data is refused as damaged', () => {
  const hash = hashOf(makeLink({ plan, files }, SITE).url);
  for (let length = '#plan='.length; length < hash.length; length++) {
    // Cut just here it is a whole plan, and the engine then says which file is missing.
    if (length === hash.indexOf('&')) continue;
    expect(() => readLink(hash.slice(0, length)), `cut at ${length}`).toThrow(/damaged/);
  }
});

test('files that are not texts are refused as damaged', () => {
  for (const json of ['[]', '{"format":1}', '{"format":1,"files":{"a":1}}', 'no']) {
    expect(() => readLink(`${linkTo(plan)}&files=${pack(json)}`)).toThrow(/damaged/);
  }
});

test('a link from a later version is refused as such', () => {
  expect(() => readLink('#plan=anything&format=2')).toThrow(/later version/);
  expect(() => readLink(`${linkTo(plan)}&files=${pack('{"format":2}')}`)).toThrow(/later version/);
});

test('a link that swells past the limit is refused', () => {
  expect(() => readLink(`#plan=${pack(new Uint8Array(40 << 20))}`)).toThrow(/too much/);
});
