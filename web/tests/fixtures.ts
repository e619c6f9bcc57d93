import { readFile } from 'node:fs/promises';

import { AxeBuilder } from '@axe-core/playwright';
import { expect, test as base, type Locator, type Page } from '@playwright/test';

export { expect };
export { linkTo } from './links';

interface Fixtures {
  /** Errors that a test provokes on purpose: `test.use({ expectedErrors: /net::ERR/ })`. */
  expectedErrors: RegExp | undefined;
  watch: undefined;
}

/** Every test fails on an error in the console, a breach of the policy or an outside request. */
export const test = base.extend<Fixtures>({
  expectedErrors: [undefined, { option: true }],
  watch: [
    async ({ context, expectedErrors }, use) => {
      const errors: string[] = [];
      context.on('weberror', (error) => errors.push(String(error.error().stack)));
      context.on('console', (message) => {
        if (message.type() === 'error') errors.push(message.text());
      });
      context.on('request', (request) => {
        const isOurs = /^(blob:|data:|file:|chrome(-extension)?:|http:\/\/127\.0\.0\.1:)/;
        if (!isOurs.test(request.url())) errors.push(`a request to ${request.url()}`);
      });
      await use(undefined);
      expect(errors.filter((error) => !expectedErrors?.test(error))).toEqual([]);
    },
    { auto: true },
  ],
});

/** Checks the screen as it stands with axe, in light and in dark. */
export async function expectAccessible(page: Page) {
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    // Preloading fetches the style sheets, which is needless and which the policy may refuse.
    const { violations } = await new AxeBuilder({ page }).options({ preload: false }).analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${colorScheme}: ${id}: ${node.html}\n${node.failureSummary}`),
    );
    expect(found).toEqual([]);
  }
}

/** Presses a button, and gives the file that is then downloaded. */
export async function download(button: Locator): Promise<{ name: string; bytes: Buffer }> {
  const [file] = await Promise.all([button.page().waitForEvent('download'), button.click()]);
  return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
}
