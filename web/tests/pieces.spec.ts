import { parse } from 'smol-toml';

import * as host from './editor';
import { expect, expectAccessible, test } from './fixtures';

const { button, contents, field, pages } = host;

const NIGHT = 'seed = "truffle"\nplayers = ["Ann", "Bo"]\nreference = false\n[joust]\n[village]\n';

test('paper pieces join the night, and the inhabitants stay covered', async ({ page }) => {
  const titled = (title: RegExp) => contents(page).filter({ hasText: title });
  await host.openPlan(page, NIGHT);
  await expect(titled(/Figures and lists|Inhabitants/)).toHaveCount(0);

  await field(page, 'pieces').getByLabel('Figures').check();
  await expect(titled(/Figures and lists/).first()).toBeAttached();
  const height = field(page, 'figure-height');
  await height.locator('input').fill('90');
  await expect(height).toContainText('from 15 to 54 mm');
  await height.locator('input').fill('20mm');

  await page.getByText('Game by game').click();
  await field(page, 'joust.pieces').getByLabel('Figures').uncheck();
  await expect(titled(/Figures and lists/)).toHaveCount(0);
  await host.settled(page);
  await host.expectFitForThumbs(page);
  await expectAccessible(page);
  expect(parse(await host.offeredText(page, 'Plan'))).toMatchObject({
    pieces: ['figures'],
    'figure-height': '20mm',
    joust: { pieces: 'none' },
  });

  await host.show(page, 'Pages');
  await expect(contents(page).last()).toContainText('Inhabitants');
  const last = pages(page).locator('li').last();
  await last.scrollIntoViewIfNeeded();
  await host.settled(page);
  await expect(last).toContainText('For the referee’s eyes');
  await expect(last.getByRole('img')).toHaveCount(0);
  await button(last, 'Uncover the referee’s pages').click();
  await expect(last.getByRole('img')).toBeVisible();
});

test('the village is offered at true size, and its mat alone @once', async ({ page }) => {
  const titled = (title: string) => contents(page).filter({ hasText: title });
  await host.openPlan(page, 'seed = "truffle"\nplayers = 1\nreference = false\n[village]\n');
  await field(page, 'pieces').getByLabel('Floor plans').check();
  await expect(titled('Paper floors').first()).toBeAttached();
  await expect(field(page, 'mat')).toHaveCount(0);
  await field(page, 'pieces').getByLabel('Floor plans').uncheck();

  await host.unfoldAll(page);
  await field(page, 'village.only').getByLabel('Mat').check();
  await field(page, 'mat').getByLabel('One page, for a print shop').check();
  await expect(titled('Mat')).toBeAttached();
  await expect(titled('Set-up plan')).toHaveCount(0);
  expect(parse(await host.offeredText(page, 'Plan'))).toMatchObject({
    mat: 'one-page',
    village: { only: 'mat' },
  });
});
