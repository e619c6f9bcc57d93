import { readFileSync } from 'node:fs';

import * as host from './editor';
import { download, expect, expectAccessible, linkTo, test } from './fixtures';

const { button, openPlan } = host;

test('a link gives the same PDF to a reader whose paper differs', async ({ page, browser }) => {
  await page.goto('./');
  await button(page, 'Pillage the Village').click();
  await page.getByLabel('Player 1').fill('Åsa');
  const mine = await download(button(page, 'Download PDF'));

  await button(page, 'Share').click();
  const link = await page.getByLabel('Link', { exact: true }).inputValue();
  await expect(page.getByRole('dialog')).toContainText('This gives away the loot');
  await expectAccessible(page);
  await host.expectFitForThumbs(page);

  const reader = await browser.newPage({ locale: 'en-US' });
  await reader.goto(link);
  const theirs = await download(button(reader, 'Download PDF'));
  await reader.close();
  expect(theirs.bytes.equals(mine.bytes)).toBe(true);
});

test('a link with no secrets has no warning of them, and is copied @once', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openPlan(page, 'seed = "truffle"\n[tilt]\n');
  await button(page, 'Share').click();
  await button(page, 'Copy the link').click();
  await expect(page.getByText('The link is copied.')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain('#plan=');
  await expect(page.getByRole('dialog')).not.toContainText('loot');
});

test('a night too long for a chat is offered as a file @once', async ({ page }) => {
  await openPlan(page, 'seed = "truffle"\n[tilt]\n');
  await host.unfoldAll(page);
  const font = readFileSync('../fonts/DejaVuSansMono.ttf');
  await host.choose(button(page, 'Add a font'), 'mono.ttf', font);
  await expect(button(page, 'Remove mono.ttf')).toBeVisible();
  await button(page, 'Share').click();
  await expect(page.getByRole('dialog')).toContainText('too long for most chats');
  const { bytes } = await download(button(page, 'Save as a file'));
  expect(bytes.includes('mono.ttf')).toBe(true);
});

test('a link that was cut short says so', async ({ page }) => {
  await page.goto(linkTo('title = "A night to remember"\n[village]\nfair = true\n').slice(0, -12));
  await expect(page.getByRole('heading', { name: 'This link cannot be opened' })).toBeVisible();
  await expect(page.getByRole('alert')).toBeVisible();
  await expectAccessible(page);
});
