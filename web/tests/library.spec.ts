import { writeFileSync } from 'node:fs';

import type { Page } from '@playwright/test';

import { button, expectFitForThumbs, settled } from './editor';
import { drop, pick, sample, samplePath, type Handed } from './files';
import { download, expect, expectAccessible, test } from './fixtures';

const FRIDAY =
  '# Ours\ntitle = "Friday"\nseed = "a"\npaper = "a4"\nplayers = ["Ann", "Bo"]\n[tilt]\n';

const titles = (page: Page) => page.locator('li h2');
const heading = (page: Page) => page.locator('h1');
const library = (page: Page) => page.getByRole('link', { name: 'Nights', exact: true }).click();

async function open(page: Page, files: Handed) {
  await page.goto('#/nights');
  await pick(button(page, 'Open a file'), files);
}

async function expectNight(page: Page, title: string) {
  await expect(heading(page)).toHaveText(title);
  await settled(page);
  await expect(page.getByRole('alert')).toHaveCount(0);
}

test('nights are kept, renamed, copied, and deleted with undo', async ({ page }) => {
  await page.goto('#/nights');
  await expect(page.getByText('No nights yet')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'New night').click();
  await settled(page);
  await library(page);

  await button(page, 'Rename: Game night').press('Enter');
  await expect(page.getByLabel('Title')).toBeFocused();
  await page.keyboard.insertText('x'.repeat(81));
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('Title')).toHaveAccessibleDescription(/80/);
  await expectAccessible(page);
  await page.getByLabel('Title').fill('<i>Yule</i>');
  await page.keyboard.press('Enter');
  await button(page, 'Copy: <i>Yule</i>').press('Enter');
  await expect(titles(page)).toHaveText(['<i>Yule</i> (copy)', '<i>Yule</i>']);

  await button(page, 'Delete: <i>Yule</i>').press('Enter');
  await expect(titles(page)).toHaveText(['<i>Yule</i> (copy)']);
  await expect(titles(page).getByRole('link')).toBeFocused();
  await expectAccessible(page);
  await expectFitForThumbs(page);
  await button(page, 'Undo').press('Enter');
  await page.reload();
  await expect(titles(page)).toHaveText(['<i>Yule</i> (copy)', '<i>Yule</i>']);
});

test('a plan is opened and saved as it was, in either encoding @once', async ({ page }) => {
  await open(page, { 'friday.toml': Buffer.from(`\ufeff${FRIDAY}`, 'utf16le') });
  await expectNight(page, 'Friday');
  await library(page);
  await expect(page.getByText('Ann and Bo')).toBeVisible();
  expect(String((await download(button(page, 'Save file: Friday'))).bytes)).toBe(FRIDAY);
});

test('a plan asks for the files that it names, and its zip opens again', async ({ page }) => {
  await open(page, {
    'plan.toml': sample('format-1/plan.toml'),
    'retinue-format-1.toml': sample('retinue-format-1.toml'),
  });
  const dialog = page.getByRole('dialog', { name: 'This night needs more files' });
  await expect(dialog.getByRole('listitem')).toHaveText([/^house/, /pit-campaign-1.toml/]);
  await expectAccessible(page);
  await expectFitForThumbs(page);
  await pick(button(dialog, 'Add the files'), {
    'joust.toml': sample('format-1/house/joust.toml'),
    'rulebook.toml': sample('format-1/house/rulebook.toml'),
    'pit-campaign-1.toml': sample('pit-campaign-1.toml'),
  });
  await expectNight(page, 'Format 1');

  await library(page);
  const zip = await download(button(page, 'Save file: Format 1'));
  await button(page, 'Delete: Format 1').click();
  await open(page, { [zip.name]: zip.bytes });
  await expectNight(page, 'Format 1');
  await page.goto('#/club/rules');
  await expect(page.locator('summary').first()).toContainText('none yet');
});

test('a plan can go without its files @once', async ({ page }) => {
  await open(page, { 'a.toml': `rules = "house"\n${FRIDAY}[village]\nown = "shelf.toml"\n` });
  await button(page, 'Open it without them').click();
  await expectNight(page, 'Friday');
});

test('a folder, house rules and a PDF are dropped on any screen @once', async ({ page }) => {
  await page.goto('./');
  await heading(page).waitFor();
  const beside = ['retinue-format-1.toml', 'pit-campaign-1.toml'].map(samplePath);
  await drop(page, samplePath('format-1'), ...beside);
  await expectNight(page, 'Format 1');

  await drop(page, samplePath('format-1/house'));
  await expect(page.locator('summary').first()).toContainText(/\d+ change/);
  await button(page, 'Undo').click();
  await expect(page.getByRole('link', { name: /\d+ change/ })).toHaveCount(0);

  await drop(page, samplePath('format-1/odds.pdf'));
  await expect(page).toHaveURL(/reprint/);
  await settled(page);
});

test('a retinue opens in the builder @once', async ({ page }) => {
  await open(page, { 'ours.toml': sample('retinue-format-1.toml') });
  await expect(page.getByText('Ready to play')).toBeVisible();
});

test('a backup restores everything, and can be undone @once', async ({ page }) => {
  await open(page, { 'friday.toml': FRIDAY, 'shelf.toml': '[troops]\nkern = 9\n' });
  await expectNight(page, 'Friday');
  await library(page);
  const backup = await download(button(page, 'Download a backup'));
  await button(page, 'Delete: Friday').click();
  await page.goto('#/club');
  await page.getByLabel('Kern').fill('1');
  await page.reload();
  await library(page);

  const restore = () => pick(button(page, 'Restore a backup'), { [backup.name]: backup.bytes });
  await restore();
  await expect(page.getByText('Restored 1 night and 1 of the club’s files.')).toBeVisible();
  await button(page, 'Undo').click();
  await expect(titles(page)).toHaveCount(0);
  await restore();
  await expect(titles(page)).toHaveText(['Friday']);
  await restore();
  await expect(page.getByText('is here already')).toBeVisible();
  await page.goto('#/club');
  await expect(page.getByLabel('Kern')).toHaveValue('9');
});

test('a file that cannot be opened says why, and changes nothing', async ({ page }, info) => {
  const cases: [string, string | Buffer, RegExp][] = [
    ['a.toml', 'title = "Friday"\n[joust\n', /Line 2/],
    ['a.toml', Buffer.of(0xc3, 0x28, 0xff), /damaged/],
    ['a.toml', `format = 99\n${FRIDAY}`, /later version/],
    ['shelf.toml', 'format = 99\n[troops]\nkern = 1', /later version/],
    ['a.toml', '#'.repeat(17 << 20), /too large.*16 MB/],
    ['a.toml', '[package]\nname = "x"', /not a file that playaid knows/],
    ['cat.png', 'PNG', /not a file that playaid knows/],
    ['a.zip', 'PK', /zip is damaged/],
    ['a.json', '{"playaid": "backup", "format": 1, "rec', /backup is damaged/],
    ['a.json', '{"playaid": "backup", "format": 99}', /later version/],
  ];
  await page.goto('#/nights');
  const dialog = page.getByRole('dialog', { name: 'This could not be opened' });
  for (const [name, content, told] of cases) {
    await pick(button(page, 'Open a file'), { [name]: content });
    await expect(dialog).toContainText(name);
    await expect(dialog.getByRole('alert')).toContainText(told);
    await page.keyboard.press('Escape');
  }
  const huge = info.outputPath('huge.pdf');
  writeFileSync(huge, Buffer.alloc(129 << 20));
  await page.locator('input[type=file]').first().setInputFiles(huge);
  await expect(dialog).toContainText(/too large.*128 MB/);
  await expectAccessible(page);
  await expect(page.getByText('No nights yet')).toBeAttached();
});

test('it says whether the browser has promised to keep the work', async ({ page }) => {
  await page.addInitScript(() => {
    const answers = [false, true];
    let isPersisted = false;
    navigator.storage.persisted = async () => isPersisted;
    navigator.storage.persist = async () => (isPersisted = answers.shift() ?? true);
  });
  await page.goto('#/nights');
  await expect(page.getByText('has not promised')).toBeVisible();
  await button(page, 'Ask it to keep it').click();
  await expect(page.getByText('The browser said no')).toBeVisible();
  await button(page, 'Ask it to keep it').click();
  await expect(page.getByText('has promised to keep it')).toBeVisible();
  await expectAccessible(page);
});
