import { defineConfig } from '@playwright/test';

import { launchOptions } from './tests/browser';

const baseURL = `http://127.0.0.1:${process.env.PORT ?? 4300}/`;

export default defineConfig({
  testDir: 'tests',
  globalSetup: './tests/setup.ts',
  workers: 2,
  forbidOnly: !!process.env.CI,
  reporter: 'list',
  // Long enough for a busy machine: no test measures time.
  timeout: 180_000,
  expect: { timeout: 60_000 },
  use: { baseURL, launchOptions, locale: 'en-GB', screenshot: 'only-on-failure' },
  projects: [
    { name: 'desktop', use: { viewport: { width: 1280, height: 800 } } },
    {
      name: 'phone',
      use: { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true },
      // For tests that the screen's size cannot affect.
      grepInvert: /@once/,
    },
  ],
  webServer: { command: 'npm run serve', url: baseURL },
});
