import { readFileSync } from 'node:fs';

import type { Page } from '@playwright/test';

import * as host from './editor';
import { pick } from './files';
import { download, expect, expectAccessible, test } from './fixtures';

const { button, contents } = host;

const LINK = readFileSync('tests/samples/format-2/retinue-link.txt', 'utf8').trim();
const LOST = readFileSync('../tests/samples/retinue-lost.toml', 'utf8');

const tally = (page: Page) => page.locator('.tally');
const dialog = (page: Page) => page.getByRole('dialog');

async function expectUsable(page: Page) {
  await host.expectFitForThumbs(page);
  await expectAccessible(page);
}

test('a member raises a retinue, mends a breach, has it finished and sends it', async ({
  page,
}) => {
  await page.goto('#/retinues');
  const list = page.getByRole('button', { name: /^English, early/ });
  await expect(list).toContainText('8–12 longbowmen');
  await expectUsable(page);
  await list.click();

  const archers = page.getByRole('region', { name: 'Longbowmen' });
  await button(archers, 'Add 8 longbowmen').click();
  await expect(archers.getByRole('meter')).toHaveAttribute('aria-valuetext', '8, allowed: 8 to 12');
  await archers.getByRole('button', { name: /^8 longbowmen/ }).click();
  await archers.getByRole('group', { name: 'Morale' }).getByLabel('1').check();
  await expect(archers).toContainText('Of 8 longbowmen, only 4 may have morale 1.');
  await expectUsable(page);
  await button(archers, 'Lower 4 to morale 0').click();
  await expect(archers.getByRole('listitem')).toHaveCount(2);
  await expect(
    contents(page)
      .filter({ hasText: /figures/i })
      .first(),
  ).toBeAttached();

  await button(page, 'Finish it for me').click();
  await expect(tally(page)).toContainText('Ready to play');
  await button(page, 'Undo').click();
  await expect(tally(page)).toContainText('12 figures to raise');
  await page.reload();
  await button(page, 'Redo').click();

  await button(page, 'Change the banner').click();
  await dialog(page).getByRole('group', { name: 'Field' }).getByLabel('Purple').check();
  await expect(dialog(page).getByRole('status')).toContainText(/purpure/i);
  await expectUsable(page);
  await button(page, 'Done').click();

  await button(page, 'Send').click();
  const link = await dialog(page).getByLabel('Link').inputValue();
  expect(link.length).toBeLessThan(1200);
  await page.goto(link);
  await button(page, 'A new night').click();
  await expect(page.getByRole('link', { name: '’s retinue' })).toBeVisible();
});

test('a host pastes a link of format 1 into a night, and is told of a bad one @once', async ({
  page,
}) => {
  await host.openPlan(page, 'players = ["Bo"]\nreference = false\n[retinue]');
  await host.unfoldAll(page);
  const box = page.getByLabel('A member’s link');
  await box.fill(LINK.slice(0, 200));
  await expect(page.getByRole('alert')).toContainText('This link is damaged');
  await box.fill(LINK.replace('format=1', 'format=2'));
  await expect(page.getByRole('alert')).toContainText('a later version');
  await box.fill(`Here is mine: ${LINK}.`);
  await expect(button(page, 'Remove the-men-of-arden.toml')).toBeVisible();
  expect(await host.offeredText(page, 'Text')).toContain('The Men of Arden (Ann)');
});

test('the dead are marked with a tap, and recruits take their places', async ({ page }) => {
  await page.goto('#/retinues');
  await pick(button(page, 'Open a file'), { 'arden.toml': LOST });
  await page.getByLabel('After a battle').check();
  await button(page, 'Wat').click();
  await expect(tally(page)).toContainText('13 left, 7 dead');
  await expect(page.getByText('Hugh Verney is now the leader')).toBeVisible();
  await expectUsable(page);

  await button(page, 'Recruit back to strength').click();
  await expect(tally(page)).toContainText('20 of 20 figures');
  await button(page, 'More downloads').click();
  const saved = String((await download(button(page, 'Save file'))).bytes);
  expect(saved).toMatch(/^# A retinue after a battle[^]*"Long Tom"/);
  expect(saved).not.toMatch(/"Wat"|lost =/);
});

test('a muster form is printed for one list @once', async ({ page }) => {
  await page.goto('#/muster-form');
  await page.getByLabel('List').selectOption('Scots, early');
  await expect(contents(page)).toHaveText([/Muster form: Scots, early/]);
  await expectAccessible(page);
});
