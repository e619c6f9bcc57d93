import type { Page } from '@playwright/test';

import { button, openPlan, settled, show } from './editor';
import { expect, expectAccessible, test } from './fixtures';
import { expectNativePdf, planOf } from './native';

const PLAN = planOf('[tilt]');
const title = (page: Page) => page.getByLabel('Name of the night');
const player = (page: Page) => page.getByLabel('Player 1', { exact: true });

async function secondTab(first: Page): Promise<Page> {
  const second = await first.context().newPage();
  await second.goto(first.url());
  await show(second, 'Set up');
  return second;
}

test('the last key that was pressed survives a reload @once', async ({ page }) => {
  await openPlan(page, PLAN);
  await title(page).pressSequentially('Friday club');
  await page.reload();
  await expect(title(page)).toHaveValue('Friday club');
});

test('two tabs show each other’s changes @once', async ({ page }) => {
  await openPlan(page, PLAN);
  const other = await secondTab(page);
  await title(other).fill('Friday club');
  await expect(title(page)).toHaveValue('Friday club');
  await player(page).fill('Astrid');
  await expect(player(other)).toHaveValue('Astrid');
});

test('a tab that has slept overwrites nothing @once', async ({ page }) => {
  // It hears nothing of the other tab, and is not told when it comes back into view.
  await page.addInitScript(() => {
    Object.defineProperty(BroadcastChannel.prototype, 'onmessage', { set() {} });
    Object.defineProperty(document, 'hidden', { value: true });
  });
  await openPlan(page, planOf('[tilt]', 'title = "Friday"'));
  const other = await secondTab(page);
  const change = async (edit: () => Promise<void>) => {
    await edit();
    await other.reload();
  };

  await change(() => player(other).fill('Astrid'));
  await expect(player(other)).toHaveValue('Astrid');
  await expect(player(page)).toHaveValue('Ann');
  await title(page).fill('Saturday');
  await expect(player(page)).toHaveValue('Astrid');
  await expect(title(other)).toHaveValue('Saturday');

  await change(() => title(other).fill('Sunday'));
  await expect(title(other)).toHaveValue('Sunday');
  await title(page).fill('Monday');
  await other.goto('#/nights');
  await expect(other.getByRole('link', { name: 'Monday', exact: true })).toBeVisible();
  await expect(other.getByRole('link', { name: 'Sunday (from another tab)' })).toBeVisible();
});

test('full storage is announced, and the night can still be printed @once', async ({
  page,
  baseURL,
}) => {
  const tools = await page.context().newCDPSession(page);
  const origin = new URL(baseURL ?? '').origin;
  await tools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await openPlan(page, PLAN);
  await expect(page.getByRole('alert')).toContainText('storage is full');
  await expectNativePdf(page, PLAN);

  await tools.send('Storage.overrideQuotaForOrigin', { origin });
  await title(page).fill('Friday club');
  await expect(page.getByRole('alert')).toBeHidden();
  await page.reload();
  await expect(title(page)).toHaveValue('Friday club');
});

test('forbidden storage is announced, and the night can still be printed', async ({ page }) => {
  // As Chromium does when a site's data is blocked.
  await page.addInitScript(() => {
    const deny = () => {
      throw new DOMException('Access is denied.', 'SecurityError');
    };
    IDBFactory.prototype.open = CacheStorage.prototype.open = deny;
    Object.defineProperty(window, 'localStorage', { get: deny });
  });
  await openPlan(page, PLAN);
  await expect(page.getByRole('alert')).toContainText('does not let playaid save');
  await expectAccessible(page);
  await expectNativePdf(page, PLAN);
});

test('the first night asks for persistent storage @once', async ({ page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => !!(document.body.dataset.asked = 'yes');
  });
  await page.goto('./');
  await button(page, 'Plan a whole night').click();
  await expect(page.locator('body')).toHaveAttribute('data-asked');
  await settled(page);
});
