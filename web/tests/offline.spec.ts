/** These have a host of their own, in a folder, which they count, change and shut down. */

import { appendFileSync, cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

import type { Page } from '@playwright/test';

import { host, type Host } from '../scripts/host';
import { writeServiceWorker } from '../scripts/vite/site';
import { button, settled, show } from './editor';
import { download, expect, expectAccessible, linkTo, test as base } from './fixtures';
import { expectNativePdf, planOf } from './native';

const PLAN = planOf('[tilt]');

const test = base.extend<{ site: Host & { folder: string } }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it
  site: async ({}, use, info) => {
    const folder = info.outputPath('site');
    cpSync('dist', folder, { recursive: true });
    const served = await host(folder, 0, '/club/playaid/');
    await use({ ...served, folder });
    await served.close();
    rmSync(folder, { recursive: true });
  },
});

const weight = ({ sent }: Host) => sent.reduce((sum, file) => sum + file.bytes, 0);
const isKept = (page: Page) =>
  expect.poll(() => page.evaluate(() => !!navigator.serviceWorker.controller)).toBe(true);
const lookForUpdate = (page: Page) =>
  page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));

async function release(folder: string, version: string) {
  const path = join(folder, 'index.html');
  writeFileSync(
    path,
    readFileSync(path, 'utf8').replace('<html', `<html data-version="${version}"`),
  );
  await writeServiceWorker(folder);
}

test.describe(() => {
  test.use({ serviceWorkers: 'block' });

  test('the page is usable on 300 KB, before the engine arrives', async ({ page, site }) => {
    await page.route(/\.(brotli|wasm)$/, () => undefined);
    await page.goto(site.url);
    await expect(page.getByRole('img', { name: /^A page of/ })).toHaveCount(5);
    await page.evaluate(() => Promise.all([...document.images].map((image) => image.decode())));
    await page.evaluate(() => document.fonts.ready.then(() => undefined));
    expect(weight(site)).toBeLessThanOrEqual(300_000);

    await button(page, 'Pillage the Village').click();
    await page.getByLabel('Player 1').fill('Ann');
    await page.reload();
    await expect(page.getByLabel('Player 1')).toHaveValue('Ann');
  });

  test('a first PDF takes 12 MB @once', async ({ page, site }) => {
    await page.goto(site.url);
    await button(page, 'Plan a whole night').click();
    await download(button(page, 'Download PDF'));
    expect(weight(site)).toBeLessThanOrEqual(12_000_000);
  });
});

test('after one visit of 13 MB, all of it works with no network @once', async ({ page, site }) => {
  await page.goto(site.url);
  await isKept(page);
  expect(weight(site)).toBeLessThanOrEqual(13_000_000);
  await site.close();

  const later = await page.context().newPage();
  await page.close();
  await later.goto(`${site.url}?from=chat${linkTo(PLAN)}`);
  await expectNativePdf(later, PLAN);
  for (const link of await later
    .getByRole('navigation', { name: 'Main' })
    .getByRole('link')
    .all()) {
    await link.click();
    await expect(link).toHaveAttribute('aria-current', 'page');
    await expect(later.getByRole('heading', { level: 1 })).not.toContainText('could not');
  }
});

test('it can be installed @once', async ({ page, site }) => {
  await page.goto(site.url);
  await isKept(page);
  const tools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await tools.send('Page.getInstallabilityErrors');
  // A test's browser is a private one, which installs nothing.
  expect(installabilityErrors.filter((it) => it.errorId !== 'in-incognito')).toEqual([]);
  expect((await tools.send('Page.getAppManifest')).errors).toEqual([]);
});

test('an update waits to be accepted, then reloads every tab with its work', async ({
  page,
  site,
}) => {
  await page.goto(site.url + linkTo(PLAN));
  await show(page, 'Set up');
  await isKept(page);
  await release(site.folder, 'two');
  site.sent.length = 0;

  const other = await page.context().newPage();
  await other.goto(page.url());
  await lookForUpdate(other);
  await expect(button(other, 'Update now')).toBeVisible();
  await expect(other.locator('html')).not.toHaveAttribute('data-version');
  await expectAccessible(other);
  expect(weight(site), 'the engine is not fetched again').toBeLessThan(100_000);

  await page.getByLabel('Name of the night').fill('Friday club');
  await button(page, 'Update now').click();
  for (const tab of [page, other]) {
    await expect(tab.locator('html')).toHaveAttribute('data-version', 'two');
    await expect(tab.getByLabel('Name of the night')).toHaveValue('Friday club');
    await settled(tab);
  }
  expect(await page.evaluate(() => caches.keys())).toHaveLength(1);
});

test.describe(() => {
  test.use({ expectedErrors: /is not of version/ });

  test('an update whose files are of two versions is not taken @once', async ({ page, site }) => {
    await page.goto(site.url);
    await isKept(page);
    await release(site.folder, 'two');
    appendFileSync(join(site.folder, 'index.html'), '<!-- three -->');
    const outcome = await page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      const ended = new Promise((resolve) => {
        registration.onupdatefound = () => {
          const { installing } = registration;
          installing?.addEventListener('statechange', () => resolve(installing.state));
        };
      });
      await registration.update();
      return ended;
    });
    expect(outcome).toBe('redundant');
    await page.goto(site.url + linkTo(PLAN));
    await page.reload();
    await expect(page.locator('html')).not.toHaveAttribute('data-version');
    await expectNativePdf(page, PLAN);
  });
});
