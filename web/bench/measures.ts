/** Times and memory, taken inside the page so that Playwright's own delays do not count. */

import { readFileSync } from 'node:fs';

import type { Browser, Locator, Page } from '@playwright/test';

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;
}

/** Milliseconds from a press of the button until the picture has changed and been painted. */
export async function untilPainted(button: Locator, picture: Locator): Promise<number> {
  const time = async (pressed: HTMLElement, image: unknown) => {
    const start = performance.now();
    const loaded = new Promise((resolve) => {
      (image as Element).addEventListener('load', resolve, { once: true });
    });
    pressed.click();
    await loaded;
    // The second frame begins only when the first has been handed over.
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    return performance.now() - start;
  };
  return button.evaluate(time, await picture.elementHandle());
}

/** Milliseconds from a press of each button in turn until a PDF is handed to the browser. */
export async function untilPdf(page: Page, buttons: Locator[]): Promise<number> {
  const handles = await Promise.all(buttons.map((button) => button.elementHandle()));
  return page.evaluate(async (pressed) => {
    const start = performance.now();
    const create = URL.createObjectURL;
    const made = new Promise((resolve) => {
      URL.createObjectURL = (blob) => {
        if ((blob as Blob).type === 'application/pdf') resolve(blob);
        return create(blob);
      };
    });
    for (const button of pressed) {
      (button as HTMLElement).click();
      await new Promise((resolve) => setTimeout(resolve));
    }
    await made;
    URL.createObjectURL = create;
    return performance.now() - start;
  }, handles);
}

/** Types into a field, and gives the milliseconds from each key to the next paint. */
export async function keyDelays(field: Locator, text: string): Promise<number[]> {
  const delays = await field.evaluateHandle((input) => {
    const delays: number[] = [];
    input.addEventListener('keydown', ({ timeStamp }) => {
      requestAnimationFrame(() => setTimeout(() => delays.push(performance.now() - timeStamp)));
    });
    return delays;
  });
  await field.pressSequentially(text, { delay: 120 });
  return delays.jsonValue();
}

/**
 * The megabytes of the tab's process, with its worker, as a task manager counts them: all that is
 * not shared with other processes. It reads Linux's /proc.
 */
export async function tabMemory(browser: Browser): Promise<number> {
  const tools = await browser.newBrowserCDPSession();
  const { processInfo } = await tools.send('SystemInfo.getProcessInfo');
  await tools.detach();
  const sizes = processInfo
    .filter(({ type }) => type === 'renderer')
    .map(({ id }) => readFileSync(`/proc/${id}/status`, 'utf8'))
    .map((status) => [...status.matchAll(/^(?:RssAnon|VmSwap):\s*(\d+)/gm)])
    .map((lines) => lines.reduce((sum, [, kB]) => sum + Number(kB), 0));
  return (Math.max(...sizes) * 1024) / 1e6;
}
