import { pathToFileURL } from 'node:url';

import { expect, test } from './fixtures';

test.use({ expectedErrors: /Content Security Policy/ });

const COPIES = { site: './', 'one-file copy': pathToFileURL('dist-file/playaid.html').href };

for (const [name, address] of Object.entries(COPIES)) {
  test(`the ${name} runs no script but its own @once`, async ({ page }) => {
    await page.goto(address);
    const breached = await page.evaluate(() => {
      const script = Object.assign(document.createElement('script'), {
        text: 'document.title = 1',
      });
      return new Promise((resolve) => {
        document.addEventListener('securitypolicyviolation', (it) =>
          resolve(it.effectiveDirective),
        );
        document.body.append(script);
      });
    });
    expect(breached).toBe('script-src-elem');
    await expect(page).not.toHaveTitle('1');
  });
}
