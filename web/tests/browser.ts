import { existsSync } from 'node:fs';

/** The system's Chromium if there is one, or else Playwright's. PLAYAID_CHROMIUM names another. */
const executablePath = process.env.PLAYAID_CHROMIUM ?? ['/usr/bin/chromium'].find(existsSync);

export const launchOptions = {
  executablePath,
  // The sandbox does not start as root, nor for Playwright's own browser on Ubuntu.
  chromiumSandbox: !!executablePath && process.getuid?.() !== 0,
  args: [
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--no-first-run',
    '--disable-quic',
  ],
};
