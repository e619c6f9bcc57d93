import { readFileSync } from 'node:fs';

import { button, choose, field, openPlan, settled, unfoldAll } from './editor';
import { download, expect, expectAccessible, linkTo, test } from './fixtures';
import { expectNativePdf, planOf } from './native';

const LIST = '\ufeffAnn Lee \r\n\r\n  Smith, Jo\r\nbo\r\n';
/** Its one character is for private use, and so is in no other font. */
const FONT = readFileSync('../tests/samples/lozenge.ttf');
const ODD_NIGHT = 'seed = "truffle"\nreference = false\nplayers = ["A\u{10fff0}", "Bo"]\n[tilt]\n';

test('names are added from a file, and a sheet is refused @once', async ({ page }) => {
  await openPlan(page, 'seed = "truffle"\nplayers = ["Bo"]\n[tilt]\n');
  const add = button(field(page, 'players'), 'Add names from a file');
  const boxes = field(page, 'players').getByRole('textbox');
  const names = () => boxes.evaluateAll((all: HTMLInputElement[]) => all.map((it) => it.value));

  await choose(add, 'club.txt', Buffer.from(LIST));
  await expect.poll(names).toEqual(['Bo', 'Ann Lee', 'Smith, Jo', '']);
  await button(page, 'Undo').click();
  await choose(add, 'club.csv', Buffer.from('Name,Army\nAnn,Scots\n'));
  await expect(page.getByText(/this is a sheet of 2 columns/)).toBeVisible();
  expect(await names()).toEqual(['Bo', '']);
});

test('a plan’s files of names are shown, and can be edited in place @once', async ({ page }) => {
  const games = ['joust', 'tilt', 'village', 'pit'];
  const sections = games.map((game) => `[${game}]\nnames-file = "guests.txt"\n`).join('');
  const plan = `seed = "truffle"\npaper = "a4"\nreference = false\nnames-file = "club.txt"\n${sections}`;
  const files = { 'club.txt': LIST, 'guests.txt': 'Ed\nFlo' };
  await page.goto(linkTo(plan, files));
  await settled(page);
  await unfoldAll(page);
  for (const game of games) {
    await expect(field(page, `${game}.names-file`)).toContainText('guests.txt');
  }
  await expect(page.getByLabel('Smith, Jo’s Order')).toBeVisible();
  await expect(page.getByLabel('Flo’s fighter')).toBeVisible();

  await button(page, 'Edit these names here').first().click();
  await expect(page.getByLabel('Player 2')).toHaveValue('Smith, Jo');
  await expectNativePdf(page, plan, files);
});

test('a missing character is named, and its font is remembered @once', async ({ page }) => {
  const lacking = page.getByText(/No font has .*U\+10FFF0/);
  const chooser = button(page, 'Choose a font file').first();
  const hasFont = async () =>
    (await download(button(page, 'Download PDF'))).bytes.includes('+Lozenge');

  await openPlan(page, ODD_NIGHT);
  await expect(lacking).toBeVisible();
  await expectAccessible(page);
  await choose(chooser, 'torn.ttf', Buffer.from('not a font'));
  await expect(page.getByText(/torn\.ttf is not a font/i)).toBeVisible();
  await choose(chooser, 'lozenge.ttf', FONT);
  await expect(lacking).toHaveCount(0);
  expect(await hasFont()).toBe(true);

  await page.reload();
  await settled(page);
  expect(await hasFont()).toBe(true);

  const plain = planOf('[tilt]', 'reference = false');
  await openPlan(page, plain);
  await expect(page.getByLabel('Player 1')).toHaveValue('Ann');
  await expectNativePdf(page, plain);

  await page.getByLabel('Player 1').fill('A\u{10fff0}');
  await unfoldAll(page);
  await button(page, 'Forget lozenge.ttf').click();
  await expect(lacking).toBeVisible();
});

test('the site has the notices of what it is built from @once', async ({ page }) => {
  await page.goto('./');
  await page.getByRole('link', { name: 'Licences' }).click();
  const text = await page.locator('pre').innerText();
  for (const owed of [
    /^encoding_rs .*: LICENSE-WHATWG$/m,
    /^tiny-skia .*: LICENSE$/m,
    /^hayagriva .*: NOTICE$/m,
    /^typst-assets .*: NOTICE$/m,
    /^svelte .*: LICENSE/m,
    /SIL OPEN FONT LICENSE/,
  ]) {
    expect(text).toMatch(owed);
  }
});
