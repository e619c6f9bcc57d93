import { existsSync } from 'node:fs';

/** The system's Chromium if there is one, or else Playwright's. PLAYAID_CHROMIUM names another. */
export const launchOptions = {
  executablePath: process.env.PLAYAID_CHROMIUM ?? ['/usr/bin/chromium'].find(existsSync),
  args: [
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--no-first-run',
    '--disable-quic',
  ],
};
