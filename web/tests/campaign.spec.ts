import type { Page } from '@playwright/test';
import { parse } from 'smol-toml';

import { button } from './editor';
import { sample } from './files';
import { expect, test } from './fixtures';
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

const group = (page: Page, name: string) => page.getByRole('group', { name, exact: true });

test('a fight of five takes nine taps, and only what is legal is offered', async ({ page }) => {
  const schools = ['Ann', 'Bo', 'Cy', 'Di', 'Ed'];
  await page.goto('#/seasons/new/campaign');
  for (const [at, name] of schools.entries()) {
    if (at > 1) await button(page, 'Another school').click();
    await group(page, `School ${at + 1}`)
      .getByLabel('Owner')
      .fill(name);
  }
  await expectUsable(page);
  await button(page, 'Start the campaign').click();

  const names: string[] = [];
  for (const school of schools) {
    const fighters = group(page, school).getByRole('button');
    await fighters.first().click();
    await expect(fighters.nth(1)).toBeDisabled();
    names.push(await fighters.first().locator('b').innerText());
  }
  const [a = '', b = '', c = '', d = '', e = ''] = names;
  await page.reload();
  await button(group(page, b), `By ${a}`).click();
  await expect(button(page, 'Record fight 1')).toBeDisabled();
  await button(group(page, c), `By ${a}`).click();
  await button(group(page, d), `By ${e}`).click();
  await expectUsable(page);
  await button(page, 'Record fight 1').click();
  await expect(lastChange(page)).toContainText('Fight 1');
  expect(parse(await savedText(page)).fights).toMatchObject([
    {
      sides: [['A1'], ['B1'], ['C1'], ['D1'], ['E1']],
      down: ['B1 by A1', 'C1 by A1', 'D1 by E1'],
    },
  ]);
});

test('a campaign of format 1 is corrected, changed, and undone to the byte @once', async ({
  page,
}) => {
  await page.setViewportSize(PHONE);
  const start = String(sample('pit-campaign-1.toml'));
  await openSeason(page, 'winter.toml', start);
  await turnTo(page, 'Log');
  await expectUsable(page);
  await page.getByRole('link', { name: 'Correct fight 1' }).click();
  await page.getByText('Date and note').click();
  await page.getByLabel('A line for the log').fill('Snow');
  await button(page, 'Save the correction').click();
  await expect(page.getByRole('listitem').filter({ hasText: 'Snow' })).toBeVisible();

  await turnTo(page, 'Schools');
  await expectUsable(page);
  await page.getByRole('button', { name: /^Itzi of the Cellars/ }).click();
  await page.getByText('Retire or swap him').click();
  await page.getByLabel('The new man’s name').fill('Zip');
  await expectUsable(page);
  await confirm(page, 'Retire Itzi of the Cellars');
  await button(page, 'Change Red Sand').click();
  await dialog(page).getByLabel('Owner').fill('Ann');
  await confirm(page, 'Save');
  await button(page, 'Change Żelazny Krąg').click();
  await confirm(page, 'It leaves the campaign');
  await turnTo(page, 'Bulletin');
  await expect(page.locator('.lines')).toContainText('Red Sand');

  const changed = await savedText(page);
  for (const kept of ['# a broken arm', 'Snow', '"Zip"', 'owner = "Ann"']) {
    expect(changed).toContain(kept);
  }
  for (let step = 0; step < 4; step++) await button(page, 'Undo').click();
  await expect(lastChange(page)).toContainText(/Undone: .*fight 1/i);
  expect(await savedText(page)).toBe(start);
});
