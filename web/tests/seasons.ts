/** What a host does in either keeper. */

import type { Page } from '@playwright/test';

import { button, expectFitForThumbs } from './editor';
import { pick } from './files';
import { download, expect, expectAccessible } from './fixtures';

/** For a test that runs only once, since the keepers are used on phones. */
export const PHONE = { width: 360, height: 740 };

export const dialog = (page: Page) => page.getByRole('dialog');
export const lastChange = (page: Page) => page.locator('.last [role=status]');

export const turnTo = (page: Page, name: string) =>
  page.getByRole('navigation', { name: 'This season' }).getByRole('link', { name }).click();

export async function openSeason(page: Page, name: string, text: string) {
  await page.goto('#/seasons');
  await pick(button(page, 'Open a file'), { [name]: text });
  await expect(lastChange(page)).toBeVisible();
}

/** Presses a button of the dialog that is open, and waits for the change. */
export async function confirm(page: Page, name: string) {
  await button(dialog(page), name).click();
  await expect(dialog(page)).toBeHidden();
}

export async function savedText(page: Page): Promise<string> {
  await button(page, 'Save, rename and more').click();
  return String((await download(button(page, 'Save file'))).bytes);
}

export async function expectUsable(page: Page) {
  await expectFitForThumbs(page);
  await expectAccessible(page);
}
