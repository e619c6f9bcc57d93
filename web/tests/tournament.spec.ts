import type { Page } from '@playwright/test';

import * as host from './editor';
import { download, expect, test } from './fixtures';
import { nativeFile } from './native';
import {
  confirm,
  dialog,
  expectUsable,
  lastChange,
  openSeason,
  PHONE,
  savedText,
  turnTo,
} from './seasons';

const { button } = host;

const FILE = 'cup.toml';
const NEW = 'new --game joust --seed acorn --name Ann --name Bo --name Cy --knight Di=bloody-rose';

/** The file as these `tournament` commands leave it. */
function native(commands: string[], text?: string): string {
  const lines = commands.map((line) => ['tournament', ...line.split(' ').toSpliced(1, 0, FILE)]);
  return String(nativeFile(FILE, lines, text ? { [FILE]: text } : {}));
}

const bouts = (page: Page) => page.getByRole('listitem', { name: / against / });
const wins = (page: Page, name: string) => button(page, `${name} wins`);

async function win(page: Page, name: string) {
  await wins(page, name).click();
  await expect(wins(page, name)).toHaveAttribute('aria-pressed', 'true');
}

async function pairs(page: Page): Promise<[string, string][]> {
  await bouts(page).first().waitFor();
  const labels = await bouts(page).evaluateAll((all) => all.map((it) => it.ariaLabel ?? ''));
  return labels.map((label) => label.split(' against ') as [string, string]);
}

/** Gives each bout to its first knight, and returns them. */
async function rideRound(page: Page): Promise<string[]> {
  const winners = (await pairs(page)).map(([first]) => first);
  for (const name of winners) await win(page, name);
  return winners;
}

async function next(page: Page, title: string) {
  await button(page, 'Pair the next round').click();
  await expect(page.getByRole('heading', { name: title, exact: true })).toBeVisible();
}

test('a knockout is started, and tapped through to its champion', async ({ page }) => {
  await page.goto('#/seasons');
  await page.getByRole('link', { name: /New tournament/ }).click();
  await page.getByLabel('Its name').fill('<b>Cup</b>');
  for (const [at, name] of ['Ann', 'Bo', 'Cy', 'Di'].entries()) {
    await page.getByLabel(`Knight ${at + 1}`).fill(name);
  }
  await page.getByLabel('Knockout').check();
  await expectUsable(page);
  await button(page, 'Start the tournament').click();
  await expect(page.locator('h1')).toHaveText('<b>Cup</b>');

  const [first = '', second = ''] = await rideRound(page);
  await expectUsable(page);
  await next(page, 'Final');
  await win(page, second);
  await expect(page.getByText(`The champion ${second}`)).toBeVisible();
  await button(page, 'The round before').click();
  await expect(wins(page, first)).toHaveAttribute('aria-pressed', 'true');
  await turnTo(page, 'Knights');
  await expect(button(page, 'Add knights')).toBeHidden();
  await expectUsable(page);
});

test('every change gives the command line’s file, and can be undone after a reload @once', async ({
  page,
}) => {
  await page.setViewportSize(PHONE);
  const start = `# Ours.\n${native([NEW])}`;
  await openSeason(page, FILE, start);
  const [[a, b], [c, d]] = (await pairs(page)) as [[string, string], [string, string]];

  await button(page, 'Swap two').click();
  await page.getByLabel('This knight').selectOption(`${b}, who meets ${a}`);
  await page.getByLabel('Changes places with').selectOption(`${d}, who meets ${c}`);
  await confirm(page, 'Swap them');
  await win(page, a);
  await button(bouts(page).filter({ hasText: c }), 'Details of bout 2').click();
  await dialog(page).getByRole('radio', { name: b }).check();
  await dialog(page).getByRole('spinbutton', { name: b }).fill('2');
  await dialog(page).getByLabel(`${b} gains`).selectOption('Nothing');
  await expectUsable(page);
  await confirm(page, 'Record it');

  await turnTo(page, 'Knights');
  await button(page, 'Add knights').click();
  await page.getByLabel('Knight 1').fill('Ed');
  await confirm(page, 'Add them');
  await page.getByRole('button', { name: new RegExp(`^${c} `) }).click();
  await confirm(page, 'He misses round 2');
  await turnTo(page, 'Bouts');
  await next(page, 'Round 2');
  await button(page, 'The round before').click();
  await win(page, d);

  const before = native(
    [
      `swap ${b} ${d}`,
      `record --winner ${a}`,
      `record --winner ${b} --score 2-0 --advantage none`,
      'join --name Ed',
      `miss ${c}`,
      'next',
    ],
    start,
  );
  const after = native([`correct --round 1 --winner ${d}`], before);
  expect(await savedText(page)).toBe(after);

  await page.reload();
  await button(page, 'Undo').click();
  await expect(lastChange(page)).toContainText('Undone');
  expect(await savedText(page)).toBe(before);
  await button(page, 'Redo').click();
  await expect(lastChange(page)).toContainText('Redone');
  expect(await savedText(page)).toBe(after);
});

test('two tabs that tap at once lose neither result @once', async ({ page, context }) => {
  await openSeason(page, FILE, native([NEW]));
  const [[a], [b]] = (await pairs(page)) as [[string, string], [string, string]];
  const other = await context.newPage();
  await other.goto(page.url());
  await bouts(other).first().waitFor();
  await Promise.all([win(page, a), win(other, b)]);
  for (const tab of [page, other]) await expect(button(tab, 'Pair the next round')).toBeVisible();
});

test('a tournament has its bulletin and its pages, and a night follows it @once', async ({
  page,
}) => {
  const text = native([NEW, 'record --winner Di']);
  await openSeason(page, FILE, text);
  await turnTo(page, 'Bulletin');
  await expect(page.getByText(/Di beat/)).toBeVisible();
  const picture = await download(button(page, 'Download the picture'));
  expect(picture.bytes.subarray(1, 4).toString()).toBe('PNG');
  await expectUsable(page);

  await turnTo(page, 'Pages');
  await host.field(page, 'pieces').getByLabel('Figures').check();
  await expect(
    host
      .contents(page)
      .filter({ hasText: /Figures/ })
      .first(),
  ).toBeAttached();
  await page.getByRole('link', { name: 'Back to the table' }).click();

  const address = page.url();
  await button(page, 'Save, rename and more').click();
  await button(page, 'Plan a night').click();
  await host.settled(page);
  await page.goto(address);
  await button(page, 'Undo').click();
  await expect(lastChange(page)).toContainText('Took back');
  await page.goBack();
  await host.settled(page);
  const printed = await host.offeredText(page, 'Text');
  expect(printed).toContain('Di');
  expect(printed).not.toContain('Di beat');
});
