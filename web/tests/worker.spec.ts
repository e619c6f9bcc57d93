import type { Page } from '@playwright/test';

import { button, openPlan, pages, settled, show } from './editor';
import { expect, linkTo, test } from './fixtures';
import { expectNativePdf, planOf } from './native';

const PLAN = planOf('[village]');
const picture = (page: Page) => pages(page).locator('li img:not([data-stale])').first();

async function worker(page: Page) {
  await expect.poll(() => page.workers().length).toBe(1);
  return page.workers().reduce((only) => only);
}

const DEATHS = {
  'throws in the middle of a job': () => {
    self.onmessage = () => {
      throw new WebAssembly.RuntimeError('unreachable');
    };
  },
  'is shut down without a word': () => {
    self.onmessage = () => self.close();
  },
};

for (const [death, arrange] of Object.entries(DEATHS)) {
  test(`a worker that ${death} is replaced, and nothing is lost @once`, async ({ page }) => {
    await openPlan(page, PLAN);
    const first = await worker(page);
    await first.evaluate(arrange);
    await expectNativePdf(page, PLAN);
    expect(await worker(page)).not.toBe(first);

    const before = await picture(page).getAttribute('src');
    await (await worker(page)).evaluate(arrange);
    await button(page, 'Re-roll everything').first().click();
    await expect(picture(page)).not.toHaveAttribute('src', before ?? '');
    await expect(page.getByRole('alert')).toBeHidden();
  });
}

test('a job that kills every worker is reported, and the next one runs @once', async ({ page }) => {
  await page.addInitScript(() => {
    const send = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (this: Worker, message) {
      const isFatal = message.request?.write?.values?.title === 'Fatal';
      // One that the worker cannot start from makes it throw, as a panic would.
      send.call(this, isFatal ? { start: {} } : message);
    };
  });
  await openPlan(page, PLAN);
  await page.getByLabel('Name of the night').fill('Fatal');
  await expect(page.getByRole('alert')).toContainText('your work is safe');
  await expect(picture(page)).toBeVisible();
  await page.getByLabel('Name of the night').fill('');
  await expect(page.getByRole('alert')).toBeHidden();
  await expectNativePdf(page, PLAN);
});

test('typing does not wait for a worker that hangs, which is then replaced @once', async ({
  page,
}) => {
  await openPlan(page, PLAN);
  await (await worker(page)).evaluate(() => void (self.onmessage = null));
  await page.getByLabel('Name of the night').pressSequentially('Friday club');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Friday club');
  await settled(page);
  await expectNativePdf(page, planOf('[village]', 'title = "Friday club"'));
});

test('an oversized job is refused before it is laid out', async ({ page, isMobile }) => {
  // The first is within the engine's own limit.
  await page.goto(linkTo(planOf(`[tilt]\nknights = 256\nrounds = ${isMobile ? 3 : 255}`)));
  await show(page, 'Set up');
  await expect(page.getByRole('alert').first()).toContainText(/too many.*the limit is/);
});

test.describe(() => {
  test.use({ expectedErrors: /ERR_FAILED/, serviceWorkers: 'block' });

  test('an engine that does not arrive can be sent for again @once', async ({ page }) => {
    await page.route('**/*.brotli', (route) => route.abort());
    await page.goto('./');
    await button(page, 'Pillage the Village').click();
    await expect(page.getByRole('alert').first()).toContainText('could not be downloaded');
    await page.unrouteAll();
    await button(page, 'Try again').click();
    await expect(picture(page)).toBeVisible();
  });
});
