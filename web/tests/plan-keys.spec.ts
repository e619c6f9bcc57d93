import { readFileSync } from 'node:fs';

import { strFromU8, unzipSync } from 'fflate';
import { parse } from 'smol-toml';

import * as host from './editor';
import { expect, test } from './fixtures';

const { button, field } = host;

/**
 * The keys of the plan's schema, less the games' own tables and the version of its form. The form
 * takes the names out of a file, so `names-file` is tested in names.spec.ts, and a village's file in
 * village.spec.ts.
 */
const every = Object.keys(JSON.parse(readFileSync('src/generated/options.json', 'utf8')));
const keys = every.filter(
  (key) =>
    !/^format$|names-file$|^village\.(from|save)$/.test(key) &&
    !every.some((it) => it.startsWith(`${key}.`)),
);

const CAMPAIGN = readFileSync('tests/samples/campaign.toml');
const FONT = readFileSync('../fonts/DejaVuSansMono.ttf');

test('every key of a plan can be set in the form @once', async ({ page }) => {
  const written = new Set<string>();

  /** Notes the keys of the plan as it stands, and gives it. */
  async function read() {
    const { name, bytes } = await host.offered(page, 'Plan');
    const text = name.endsWith('.zip') ? unzipSync(bytes)['plan.toml'] : bytes;
    const plan = parse(strFromU8(text ?? bytes));
    for (const [key, value] of Object.entries(plan)) {
      written.add(key);
      if (typeof value === 'object') for (const inner in value) written.add(`${key}.${inner}`);
    }
    return plan;
  }

  const box = (key: string) => field(page, key).locator('input').first();
  const type = async (values: Record<string, string | number>) => {
    for (const [key, value] of Object.entries(values)) await box(key).fill(String(value));
  };
  const tick = async (...ticked: string[]) => {
    for (const key of ticked) await box(key).click();
  };
  const pick = (key: string, name: string) =>
    field(page, key).getByLabel(name, { exact: true }).check();
  const select = (key: string, index: number) =>
    field(page, key).locator('select').first().selectOption({ index });
  const attach = (key: string, name: string, bytes: Buffer) =>
    host.choose(field(page, key).getByRole('button').last(), name, bytes);
  const who = async (way: string) => {
    for (const chip of await page.getByRole('radio', { name: way }).all()) await chip.check();
  };

  // A night names the club's house rules once there are any.
  await page.goto('./#/club/rules/joust');
  await page.getByRole('spinbutton', { name: 'Passes in a joust' }).fill('5');
  await page.getByRole('link', { name: 'playaid, home' }).click();
  await button(page, 'Plan a whole night').click();
  await host.settled(page);
  await host.unfoldAll(page);

  await type({ title: 'Friday', seed: 'truffle', players: 'Ann' });
  for (const [at, name] of ['Bo', 'Cy', 'Di'].entries()) {
    await page.getByLabel(`Player ${at + 2}`).fill(name);
  }
  await pick('paper', 'US Letter');
  await pick('ink', 'Black lines');
  await pick('text', 'Large');
  await pick('margins', 'Wide');
  await pick('backs', 'Two-sided printer');
  await pick('flip', 'Short edge');
  await type({ offset: '1,-0.5', dpi: 300 });
  await pick('have', 'Pit Fighter');
  await tick('reference');
  await attach('font', 'mono.ttf', FONT);

  await pick('joust.knockout', 'League');
  await type({ 'joust.rounds': 2, 'joust.passes': 4, 'joust.knights': 6, 'joust.name': 'Ed' });
  await tick('joust.hands', 'joust.no-slips', 'joust.odds');
  await page.getByLabel('Bo’s Order').selectOption('Cabbage');
  await page.getByLabel('Add an advantage').selectOption('Strength');
  await type({ 'tilt.rounds': 2 });
  await tick('tilt.unseating');
  await type({ 'village.table': '8x4ft', 'village.gold': 150, 'village.defenders': 50 });
  await type({ 'village.map-seed': 'oak', 'village.loot-seed': 'elm' });
  await pick('village.only', 'The players’');
  await tick('village.even', 'village.own', 'retinue.own', 'retinue.on-foot', 'retinue.save');
  await select('retinue.lists', 1);
  await type({ 'retinue.figures': 12, 'retinue.count': 2 });
  await pick('pit.style', 'Alliance');
  await tick('pit.arena', 'pit.charts');
  await type({ 'pit.teams': 2, 'pit.champions': 0, 'pit.hex': '25mm', 'pit.radius': 3 });
  await select('pit.kinds', 1);
  await page.getByLabel('Bo’s fighter').selectOption('Orc');
  await attach('pit.campaign', 'club.toml', CAMPAIGN);
  await select('pit.schools', 1);
  await select('pit.only', 1);
  await select('pit.sheets', 1);
  await type({ 'pit.log': 1, 'pit.from': 1 });
  for (const game of ['joust', 'tilt', 'village', 'retinue', 'pit']) {
    await type({ [`${game}.seed`]: game });
  }
  await who('By name');

  expect(await read()).toMatchObject({
    players: ['Ann', 'Bo', 'Cy', 'Di'],
    reference: false,
    joust: { knight: ['Bo=cabbage+strength'], hands: false, 'no-slips': true },
    village: { gold: 150, only: 'players' },
    pit: { fighters: ['any', 'orc'], fight: true },
  });
  await host.settled(page);
  await expect(button(page, 'See why')).toHaveCount(0);

  await who('A number');
  await pick('joust.knockout', 'Knockout');
  await pick('tilt.knockout', 'Knockout');
  await attach('retinue.files', 'mine.toml', readFileSync('tests/samples/retinue.toml'));
  await expect(button(page, 'Remove mine.toml')).toBeVisible();
  await tick('retinue.battle', 'retinue.recruit', 'retinue.units');
  await select('retinue.scenario', 1);
  await type({ 'retinue.table': '8x4ft', 'retinue.map-seed': 'ash' });
  await pick('retinue.only', 'Tokens');
  await button(page, 'Choose sides').click();
  await pick('pieces', 'Figures');
  await pick('pieces', 'Mat');
  await pick('mat', 'One page, for a print shop');
  await pick('village.mat', 'Sheets to tape');
  await pick('retinue.mat', 'Sheets to tape');
  await type({ 'figure-height': '32mm' });
  await pick('cards', 'One to a page');
  await type({ bleed: '3mm' });
  for (const game of ['joust', 'tilt', 'village', 'retinue', 'pit']) {
    await tick(`${game}.pieces`, `${game}.pieces`);
    await type({ [`${game}.figure-height`]: '20mm' });
  }
  await read();
  for (const game of ['joust', 'tilt']) {
    await attach(`${game}.tournament`, `${game}.toml`, Buffer.from(`game = "${game}"`));
    await expect(button(page, `Remove ${game}.toml`)).toBeVisible();
  }
  await tick('joust.no-cards', 'tilt.no-cards', 'tilt.hands', 'tilt.no-slips');
  await read();

  expect(keys.length).toBeGreaterThan(50);
  expect(keys.filter((key) => !written.has(key))).toEqual([]);
});
