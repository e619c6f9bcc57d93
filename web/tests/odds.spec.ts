import { execFileSync } from 'node:child_process';

import type { Page } from '@playwright/test';

import { button, expectFitForThumbs } from './editor';
import { pick } from './files';
import { download, expect, expectAccessible, test } from './fixtures';

const native = (...words: string[]) =>
  execFileSync(process.env.PLAYAID_PROGRAM ?? '', [...words, '-o', '-'], { stdio: 'pipe' });

const knight = (page: Page, side: string) => page.getByRole('region', { name: `${side} knight` });
const verdict = (page: Page) => page.getByRole('status', { name: 'The odds' });

async function expectOdds(page: Page, ...words: string[]) {
  const { win, opening } = JSON.parse(
    String(native('joust', 'odds', ...words, '--format', 'json')),
  );
  await expect(verdict(page).locator('b')).toHaveText(
    [win, 1 - win].map((chance) => `${(chance * 100).toFixed(1)}%`),
  );
  const best = page.getByRole('list', { name: 'Red’s best first ploy' }).getByRole('listitem');
  await expect(best).toHaveCount(Object.keys(opening).length);
  for (const ploy of Object.keys(opening)) {
    await expect(best.filter({ hasText: ploy })).toBeVisible();
  }
}

test('two knights get the command line’s odds, and its page', async ({ page }) => {
  await page.goto('#/odds');
  await expectOdds(page, 'cabbage', 'chicken');
  await knight(page, 'Red').getByLabel('Strength').check();
  await knight(page, 'Blue').getByLabel('Unspeakable').check();
  await page.getByLabel('Passes').fill('5');
  const words = ['cabbage+strength', 'unspeakable', '--passes', '5'];
  await expectOdds(page, ...words);
  await expect(page.getByRole('table')).toHaveCount(2);
  await expectAccessible(page);
  await expectFitForThumbs(page);

  await page.reload();
  await expectOdds(page, ...words);
  const { bytes } = await download(button(page, 'Download PDF'));
  expect(bytes.equals(native('joust', 'odds', ...words, '--format', 'pdf', '--paper', 'a4'))).toBe(
    true,
  );
});

test('knights are picked by keyboard, from the table, and change ends @once', async ({ page }) => {
  await page.goto('#/odds');
  await knight(page, 'Red').getByLabel('Cabbage').press('ArrowLeft');
  await expectOdds(page, 'bloody-rose', 'chicken');
  await page.getByRole('button', { name: 'Whale-fish against Other Boot' }).press('Enter');
  await expectOdds(page, 'whale-fish', 'other-boot');
  await button(page, 'Change ends').click();
  await expectOdds(page, 'other-boot', 'whale-fish');
});

test('a fault stands by its field, and a strange address is passed over', async ({ page }) => {
  await page.goto('#/odds?red=dragon&blue=chicken+wings&passes=x');
  await expectOdds(page, 'cabbage', 'chicken');
  await page.getByLabel('Passes').fill('99');
  await expect(page.getByLabel('Passes')).toHaveAccessibleDescription(/20/);
  await expectAccessible(page);

  await page.goto('#/nights');
  await pick(button(page, 'Open a file'), { 'joust.toml': '[knight]\nsave = 99' });
  await expect(page).toHaveURL(/club/);
  await page.goto('#/odds');
  await page.getByRole('link', { name: 'Go and mend it' }).click();
  const save = page.getByRole('spinbutton', { name: 'A knight’s armour save' });
  await expect(save).toHaveAttribute('aria-invalid', 'true');
});
