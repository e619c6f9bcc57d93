import { copyFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

import { button, pages, show } from './editor';
import { expect, expectAccessible, linkTo, test } from './fixtures';
import { expectNativePdf, planOf } from './native';

const PLAN = planOf('[village]');

test('the one-file copy runs alone from a disk, and keeps its nights', async ({
  page,
  context,
}, info) => {
  const file = info.outputPath('playaid.html');
  copyFileSync('dist-file/playaid.html', file);
  const { href } = pathToFileURL(file);
  await context.setOffline(true);

  await page.goto(href);
  await expect(page.getByRole('img', { name: /^A page of/ })).toHaveCount(5);
  await page.evaluate(() => Promise.all([...document.images].map((image) => image.decode())));
  await expectAccessible(page);

  await page.goto(href + linkTo(PLAN));
  await expect(pages(page).locator('li img').first()).toBeVisible();
  await expectNativePdf(page, PLAN);

  await show(page, 'Set up');
  await page.getByLabel('Name of the night').fill('Friday club');
  await page.reload();
  await expect(page.getByLabel('Name of the night')).toHaveValue('Friday club');
  await button(page, 'Share').click();
  await expect(page.getByRole('dialog')).toContainText('send the night as a file');
});
