/** What a host does on the night's screen, the same at either size. */

import type { Locator, Page } from '@playwright/test';

import { download, expect, linkTo } from './fixtures';

export const button = (within: Page | Locator, name: string) =>
  within.getByRole('button', { name, exact: true });

export const pages = (page: Page) => page.locator('[role=region][aria-label=Pages]');
export const field = (page: Page, key: string) => page.locator(`[data-key="${key}"]`);

/** On a phone only one of the two is in view. */
export async function show(page: Page, pane: 'Set up' | 'Pages') {
  await button(page, 'Download PDF').waitFor();
  if (await button(page, pane).isVisible()) await button(page, pane).click();
}

export async function settled(page: Page) {
  await expect(pages(page).locator('li').first()).toBeAttached();
  await expect(pages(page)).toHaveAttribute('aria-busy', 'false');
}

export async function openPlan(page: Page, plan: string, pane: 'Set up' | 'Pages' = 'Set up') {
  await page.goto(linkTo(plan));
  await show(page, pane);
  await settled(page);
}

export async function unfoldAll(page: Page) {
  await page.locator('details').evaluateAll((folds: HTMLDetailsElement[]) => {
    for (const fold of folds) fold.open = true;
  });
}

/** The titles of the pages, as the list under them gives them. */
export const contents = (page: Page) => page.locator('select[aria-label=Page] option');

export async function turnTo(page: Page, title: RegExp) {
  const label = await contents(page).filter({ hasText: title }).first().textContent();
  await page.locator('select[aria-label=Page]').selectOption({ label: label?.trim() });
  await settled(page);
}

/** Takes one of the offers under More downloads. */
export async function offered(page: Page, name: string) {
  await button(page, 'More downloads').click();
  return download(button(page.getByRole('dialog'), name));
}

export async function offeredText(page: Page, name: 'Plan' | 'Text' | 'SVG'): Promise<string> {
  return (await offered(page, name)).bytes.toString();
}

export async function choose(button: Locator, name: string, buffer: Buffer) {
  const [chooser] = await Promise.all([button.page().waitForEvent('filechooser'), button.click()]);
  await chooser.setFiles({ name, mimeType: 'application/octet-stream', buffer });
}

/** Nothing sticks out sideways, and all that is tapped is at least 44 px each way. */
export async function expectFitForThumbs(page: Page) {
  const misfits = await page.locator('a, button, input, select, summary').evaluateAll((all) =>
    all
      .filter((it) => it.checkVisibility({ visibilityProperty: true }))
      .filter((it) => {
        // A game's button on the home page covers its whole item.
        const { width, height, right } = (it.closest('li:has(h2)') ?? it).getBoundingClientRect();
        return Math.min(width, height) < 43.5 || right > innerWidth + 0.5;
      })
      .map((it) => it.outerHTML.slice(0, 200)),
  );
  expect(misfits).toEqual([]);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width).toBe(page.viewportSize()?.width);
}
