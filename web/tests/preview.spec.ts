import type { Page } from '@playwright/test';

import * as host from './editor';
import { expect, expectAccessible, test } from './fixtures';

const { button, offeredText, openPlan, pages, turnTo } = host;

const NIGHT = 'seed = "truffle"\nplayers = ["Ann", "Bo", "Cy"]\n[joust]\n[village]\n';

async function reroll(page: Page, what: string) {
  await button(page, 'What to re-roll').click();
  await button(page.getByRole('group', { name: 'What to re-roll' }), `Re-roll ${what}`).click();
}

test('a scroll that ends after the pages have gone is no error @once', async ({ page }) => {
  const errors: Error[] = [];
  page.on('pageerror', (error) => errors.push(error));
  await openPlan(page, NIGHT, 'Pages');
  const scroller = await pages(page).elementHandle();
  await page.getByRole('link', { name: 'playaid, home' }).click();
  await expect(pages(page)).toHaveCount(0);
  await scroller?.evaluate((gone) => gone.dispatchEvent(new Event('scroll')));
  expect(errors).toEqual([]);
});

test('pages are turned and zoomed', async ({ page }) => {
  await openPlan(page, NIGHT, 'Pages');
  const sheet = (number: number) => page.getByRole('img', { name: `Page ${number},` });
  await expect(sheet(1)).toBeInViewport();
  await button(page, 'Next page').click();
  await expect(sheet(2)).toBeInViewport();
  await pages(page).press('PageDown');
  await expect(sheet(3)).toBeInViewport();
  await expect(sheet(1)).not.toBeInViewport();
  await expectAccessible(page);
  await host.expectFitForThumbs(page);

  const width = async () => (await sheet(3).boundingBox())?.width ?? 0;
  const fitted = await width();
  await button(page, 'Zoom in').click();
  await expect.poll(width).toBeGreaterThan(fitted * 1.4);
  await expect(sheet(3)).toBeInViewport();
  await page.getByRole('button', { name: /fit the width/ }).click();
  await expect.poll(width).toBe(fitted);
});

test('an option that adds a page turns to it', async ({ page }) => {
  await openPlan(page, 'seed = "truffle"\n[pit]\n');
  await page.getByLabel('An arena').check();
  await host.show(page, 'Pages');
  await expect(page.getByRole('img', { name: /^Page .*arena/i }).first()).toBeInViewport();
});

test('the referee’s pages are covered until asked for, and again after a reload', async ({
  page,
}) => {
  await openPlan(page, NIGHT, 'Pages');
  const last = pages(page).locator('li').last();
  await last.scrollIntoViewIfNeeded();
  await host.settled(page);
  await expect(last).toContainText('For the referee’s eyes');
  await expect(last.getByRole('img')).toHaveCount(0);
  await expectAccessible(page);

  await button(last, 'Uncover the referee’s pages').click();
  await expect(last.getByRole('img')).toBeVisible();
  await button(page, 'Cover the referee’s pages').click();
  await expect(last.getByRole('img')).toHaveCount(0);
  await button(last, 'Uncover the referee’s pages').click();
  await page.reload();
  await expect(last).toContainText('For the referee’s eyes');
});

test('each re-roll changes only what it names, and can be stepped back from @once', async ({
  page,
}) => {
  await openPlan(page, NIGHT, 'Pages');
  async function look() {
    await turnTo(page, /Map$/);
    const map = await offeredText(page, 'SVG');
    const text = await offeredText(page, 'Text');
    const cut = text.indexOf('The raid on');
    expect(cut).toBeGreaterThan(0);
    return { map, joust: text.slice(0, cut), village: text.slice(cut) };
  }

  let before = await look();
  const first = before;
  const rolls = [
    ['the loot', ['village']],
    ['the map', ['map', 'village']],
    ['the joust', ['joust']],
    ['everything', ['map', 'joust', 'village']],
  ] as const;
  for (const [at, [what, changes]] of rolls.entries()) {
    await reroll(page, what);
    await expect(page.getByText(`Roll ${at + 2} of ${at + 2}`)).toBeAttached();
    const now = await look();
    const changed = (['map', 'joust', 'village'] as const).filter((it) => now[it] !== before[it]);
    expect(changed, what).toEqual(changes);
    before = now;
  }

  for (let steps = rolls.length; steps > 0; steps--) await button(page, 'Earlier roll').click();
  await expect(button(page, 'Earlier roll')).toBeDisabled();
  expect(await look()).toEqual(first);
});
