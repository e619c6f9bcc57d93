/**
 * A tab's memory over many re-rolls. Puppeteer drives this one, since Playwright always inspects
 * the network, and the tab then keeps a copy of every picture that it has shown.
 */

import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

import { chromium } from '@playwright/test';
import { launch, type CDPSession } from 'puppeteer-core';

import { launchOptions } from '../tests/browser';
import { pressUntilPainted } from './measures';

const PRESSES_BETWEEN_PAUSES = 10;

/**
 * The megabytes of the tab's process, with its worker, as a task manager counts them: all that is
 * not shared with other processes. It reads Linux's /proc.
 */
async function tabMemory(browser: CDPSession): Promise<number> {
  const { processInfo } = await browser.send('SystemInfo.getProcessInfo');
  const sizes = processInfo
    .filter(({ type }) => type === 'renderer')
    .map(({ id }) => readFileSync(`/proc/${id}/status`, 'utf8'))
    .map((status) => [...status.matchAll(/^(?:RssAnon|VmSwap):\s*(\d+)/gm)])
    .map((lines) => lines.reduce((sum, [, kB]) => sum + Number(kB), 0));
  return (Math.max(...sizes) * 1024) / 1e6;
}

/** Opens a night, makes its PDF, and re-rolls all of it with the map in view. */
export async function memoryOver(rerolls: number, link: string, pauseMs: number) {
  const browser = await launch({
    executablePath: launchOptions.executablePath ?? chromium.executablePath(),
    args: [...launchOptions.args, ...(launchOptions.chromiumSandbox ? [] : ['--no-sandbox'])],
    defaultViewport: { width: 1280, height: 800 },
    downloadBehavior: { policy: 'deny' },
    networkEnabled: false,
  });
  try {
    const [page, tools] = [await browser.newPage(), await browser.target().createCDPSession()];
    const find = (selector: string) => page.locator(selector).setTimeout(120_000);
    const reroll = (what: string) => find(`.tools button ::-p-text(Re-roll ${what})`);
    await page.goto(link);
    await find('[aria-label=Pages] li img').wait();
    await find('button ::-p-text(Download PDF)').click();
    await find('::-p-text(.pdf)').wait();
    await find('[aria-label="What to re-roll"]').click();
    await reroll('the map').click();
    const map = await find('[aria-label=Pages] img[alt$=Map]').waitHandle();
    await find('[aria-label="What to re-roll"]').click();
    await reroll('everything').click();
    await sleep(pauseMs);

    const button = await reroll('everything').waitHandle();
    let most = 0;
    for (let run = 1; run <= rerolls; run++) {
      await button.evaluate(pressUntilPainted, map);
      if (run % PRESSES_BETWEEN_PAUSES === 0) await sleep(pauseMs);
      most = Math.max(most, await tabMemory(tools));
    }
    return { most, last: await tabMemory(tools) };
  } finally {
    await browser.close();
  }
}
