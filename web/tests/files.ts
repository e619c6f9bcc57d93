/** Hands files to the app as a user does. */

import { readFileSync } from 'node:fs';
import { join } from 'node:path';

import type { Locator, Page } from '@playwright/test';

import { ROOT } from '../scripts/programs';

export type Handed = Record<string, string | Buffer>;

export const samplePath = (path: string) => join(ROOT, 'tests/samples', path);
export const sample = (path: string) => readFileSync(samplePath(path));

export async function pick(button: Locator, files: Handed) {
  const [chooser] = await Promise.all([button.page().waitForEvent('filechooser'), button.click()]);
  await chooser.setFiles(
    Object.entries(files).map(([name, content]) => {
      return { name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) };
    }),
  );
}

/** Drags files and folders from the disk on to the middle of the page. */
export async function drop(page: Page, ...files: string[]) {
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    if (type === 'drop') await page.getByText('Drop it anywhere').waitFor();
    await browser.send('Input.dispatchDragEvent', { type, x: 180, y: 300, data });
  }
}
