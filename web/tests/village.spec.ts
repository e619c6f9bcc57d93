import { readFileSync } from 'node:fs';

import type { Locator, Page } from '@playwright/test';
import { unzipSync } from 'fflate';
import { parse } from 'smol-toml';

import { readLink } from '../src/link/link';
import { button, choose, expectFitForThumbs, offered, offeredText, openPlan, show } from './editor';
import { download, expect, expectAccessible, linkTo, test } from './fixtures';
import { expectNativePdf, planOf } from './native';

const HAMLET = `# Our own hamlet.
format = 1
name = "Hog’s Bottom"
table = "3x3ft"
seed = "acorn"
buildings = [
  { kind = "church", at = [18, 18], size = "8x4in", tiles = ["X", "A"] },
  { kind = "barn", at = [18, 25], size = "5x3in", tiles = ["E"] },
]
starts = [{ name = "Ann", at = [2, 2] }, { name = "Björn", at = [34, 2] }]
`;

interface Village {
  buildings: { kind: string; at: number[]; turn: number; name?: string; tiles: string[] }[];
  starts: { name: string }[];
}

const map = (page: Page) => page.getByRole('application', { name: 'The map' });
const piece = (page: Page, name: RegExp) => map(page).getByRole('button', { name });
const settled = (page: Page) => expect(map(page)).toHaveAttribute('aria-busy', 'false');

async function edit(page: Page) {
  await show(page, 'Set up');
  await page.getByRole('link', { name: 'Edit the map' }).click();
  await settled(page);
}

async function middleOf(it: Locator) {
  const { x = 0, y = 0, width = 0, height = 0 } = (await it.boundingBox()) ?? {};
  return { x: x + width / 2, y: y + height / 2 };
}

/** With a finger where there is a touch screen, and else with the mouse. */
async function drag(page: Page, it: Locator, to: { x: number; y: number }) {
  const from = await middleOf(it);
  if (test.info().project.use.hasTouch) {
    const screen = await page.context().newCDPSession(page);
    await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [from] });
    await screen.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [to] });
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  } else {
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y);
    await page.mouse.up();
  }
}

async function saved(page: Page) {
  await settled(page);
  const text = (await download(button(page, 'Save a file'))).bytes.toString();
  return { text, ...(parse(text) as unknown as Village) };
}

test('a village is dragged, turned, named, added to and dealt, with undo', async ({ page }) => {
  const plan = planOf('[village]\nfrom = "hamlet.toml"');
  await page.goto(linkTo(plan, { 'hamlet.toml': HAMLET }));
  await edit(page);

  await drag(page, piece(page, /^Barn/), await middleOf(piece(page, /^Church/)));
  await expect(page.getByRole('region', { name: 'Barn 3' })).toContainText(/Barn 3 overlap/);
  await expectAccessible(page);
  await expectFitForThumbs(page);
  await button(page, 'Undo').click();
  await expect(page.getByLabel('Down, inches')).toHaveValue('25');

  await piece(page, /^Barn/).focus();
  for (const key of ['ArrowRight', 'Shift+ArrowDown', 'r', 'l']) await page.keyboard.press(key);
  await expect(piece(page, /^Barn 3, locked/)).toBeFocused();
  await page.getByLabel('Name', { exact: true }).fill('Old <b>mill');
  await button(page, 'Let go of it').click();
  await button(page, 'Add a start for Cy').click();
  await page.getByLabel('Player', { exact: true }).fill('Ann');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('Ann');
  await button(page, 'Add').click();
  await button(page, 'Hovel').click();
  await expect(page.getByRole('heading', { name: /^Hovel/ })).toBeVisible();
  await button(page, 'Remove').click();
  await expect(piece(page, /^Hovel/)).toHaveCount(0);

  const tile = (area: number) => page.locator(`[data-area="${area}"]`);
  await page.getByLabel('The loot').check();
  await expect(tile(1)).toHaveCount(0);
  await button(page, 'Uncover the loot').click();
  await drag(page, tile(1), await middleOf(tile(3)));
  await expect(tile(3)).toContainText('X');
  await page.getByRole('button', { name: /^2\. Church/ }).click();
  await page.getByLabel('Tile of 2').selectOption({ index: 1 });
  await expect(tile(2)).toContainText('B');
  await expectAccessible(page);

  await page.reload();
  await settled(page);
  await expect(tile(1)).toHaveCount(0);
  await button(page, 'Undo').click();
  const { text, buildings, starts } = await saved(page);
  expect(text).toContain('# Our own hamlet.');
  expect(starts.map((it) => it.name)).toEqual(['Ann', 'Björn', 'Cy']);
  expect(buildings).toMatchObject([
    { tiles: ['E', 'A'] },
    { name: 'Old <b>mill', at: [19, 25.25], turn: 15, locked: true, tiles: ['X'] },
  ]);
});

test('a rolled village becomes the night’s own, and its link prints it @once', async ({ page }) => {
  await openPlan(page, planOf('[village]\ntable = "4x4ft"\nfair = true\nonly = "players"'));
  await edit(page);
  const before = await saved(page);
  await piece(page, /^Church 1/).press('l');
  await page.keyboard.press('Escape');
  await button(page, 'Re-roll the rest').click();
  const after = await saved(page);
  expect(after.buildings[0]?.at).toEqual(before.buildings[0]?.at);
  expect(after.buildings.map((it) => it.at)).not.toEqual(before.buildings.map((it) => it.at));

  await page.getByRole('link', { name: 'Done' }).click();
  await button(page, 'Share').click();
  const url = await page.getByLabel('Link', { exact: true }).inputValue();
  const { plan, files } = readLink(new URL(url).hash);
  expect(parse(plan).village).toEqual({ from: 'village.toml', only: 'players' });
  expect(files).toEqual({ 'village.toml': after.text });
  await page.keyboard.press('Escape');
  await expectNativePdf(page, plan, files as Record<string, string>);

  await button(page, 'Discard it').click();
  const { village } = parse(await offeredText(page, 'Plan'));
  expect(village).toEqual({ table: '48x48in', fair: true, only: 'players' });
});

test('a village’s file opens, and goes to a virtual tabletop @once', async ({ page }) => {
  await page.goto('./');
  const open = (text: string) =>
    choose(page.getByRole('button', { name: /^Open/ }).first(), 'ours.toml', Buffer.from(text));
  await open(HAMLET.replace('[18, 25]', '[18, 250]'));
  await expect(page.getByRole('alert')).toContainText(/line 8/i);
  await page.keyboard.press('Escape');
  await open(HAMLET);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Hog’s Bottom');

  const table = await offered(page, 'Universal VTT');
  expect(table.name).toMatch(/^(?!.*acorn).*\.uvtt$/);
  const { resolution } = JSON.parse(table.bytes.toString());
  expect(resolution).toMatchObject({ map_size: { x: 36, y: 36 }, pixels_per_grid: 100 });
  const tokens = Object.keys(unzipSync((await offered(page, 'Tokens')).bytes));
  expect(tokens.join()).toMatch(/a-ann-01\.png.*guard\.png/);
});

test('a link of format 1 with a village still opens @once', async ({ page }) => {
  await page.goto(readFileSync('tests/samples/format-1/village-link.txt', 'utf8').trim());
  await edit(page);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Bramworth');
  await expect(piece(page, /^Church 1–3/)).toBeVisible();
});

test('a club’s scenery goes into its list of models @once', async ({ page }) => {
  await page.goto('./#/club/models/scenery');
  await page.getByLabel('Stream').fill('0');
  await page.getByLabel('Hedge').fill('40');
  await expect(page.getByRole('alert').first()).toContainText('unit');
  await page.getByLabel('Hedge').fill('40in');
  await page.getByLabel('Woods').fill('0');
  await expectAccessible(page);
  await expect(page.getByRole('alert')).toHaveCount(0);
  const { bytes } = await download(page.getByRole('button', { name: /^Save/ }));
  expect(parse(bytes.toString()).scenery).toEqual({ stream: 0, hedge: '40in', woods: 0 });
});

test('a battle’s bare map is one picture, to scale @once', async ({ page }) => {
  await page.goto(linkTo(planOf('[retinue]\nfigures = 12\nbattle = true\ntable = "4x3ft"')));
  const { name, bytes } = await offered(page, 'Bare map');
  expect(name).toMatch(/\.png$/);
  expect([bytes.readUInt32BE(16), bytes.readUInt32BE(20)]).toEqual([4800, 3600]);
});
