import { readFileSync } from 'node:fs';

import type { Page } from '@playwright/test';

import { readLink } from '../src/link/link';
import { button, choose, show } from './editor';
import { expect, linkTo, test } from './fixtures';
import { pack } from './links';
import { expectNativePdf, planOf } from './native';

/** The sample's club rides five passes, and its "Friday club" night follows the club. */
async function restoreSample(page: Page) {
  await page.goto('./');
  const backup = readFileSync('tests/samples/format-1/backup.json');
  await choose(page.getByRole('button', { name: /^Open/ }), 'backup.json', backup);
  await expect(page.getByRole('link', { name: /Friday club/ })).toBeVisible();
}

test('a link gives its own night, whatever house rules the reader has @once', async ({ page }) => {
  await restoreSample(page);
  const bare = planOf('[joust]');
  await page.goto(linkTo(bare));
  await expectNativePdf(page, bare);

  // Even if its folder has the name of the reader's own.
  const [plan, files] = [
    planOf('[joust]', 'rules = "club-rules"'),
    { 'club-rules/joust.toml': 'joust.passes = 2' },
  ];
  await page.goto('./');
  await page.goto(linkTo(plan, files));
  await expectNativePdf(page, plan, files);
});

test('a link carries the club’s house rules, with their comments @once', async ({ page }) => {
  await restoreSample(page);
  await page.getByRole('link', { name: /Friday club/ }).click();
  await button(page, 'Share').click();
  const url = await page.getByLabel('Link', { exact: true }).inputValue();
  const { plan, files } = readLink(new URL(url).hash);
  expect(files).toEqual({ 'club-rules/joust.toml': '# Longer jousts.\n[joust]\npasses = 5\n' });
  await page.keyboard.press('Escape');
  await expectNativePdf(page, plan, files as Record<string, string>);
});

test('a link that is opened twice makes one night @once', async ({ page }) => {
  const open = async () => {
    await page.goto('./');
    await page.goto(linkTo(planOf('[tilt]')));
    await show(page, 'Pages');
    return page.url();
  };
  expect(await open()).toBe(await open());
});

test('a link that cannot be opened says why @once', async ({ page }) => {
  const links: [string, RegExp][] = [
    [`${linkTo(planOf('[tilt]'))}&format=2`, /later version/],
    [linkTo('format = 2\n[tilt]\n'), /later version/],
    [`#plan=${pack(new Uint8Array(20 << 20))}`, /too much/],
    ['#plan=%%%', /damaged/],
    [linkTo('title = "Friday\n'), /string/i],
  ];
  for (const [link, cause] of links) {
    await page.goto('./');
    await page.goto(link);
    await expect(page.getByRole('alert')).toContainText(cause);
  }
});

test('a link without a file that it names says which is missing @once', async ({ page }) => {
  await page.goto(linkTo(planOf('[village]\nown = "our-models.toml"')));
  await expect(page.getByRole('alert').first()).toContainText(/our-models.toml is named, but/i);
});

test('markup in a name stays text @once', async ({ page }) => {
  const name = '<b>Ann</b> & #text(red)[Bo]';
  const plan = `title = "${name}"\nplayers = ["${name}", "Cy"]\nseed = "a"\npaper = "a4"\n[tilt]\n`;
  await page.goto(linkTo(plan));
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
  await expectNativePdf(page, plan);
});
