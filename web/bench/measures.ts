/** Times, taken inside the page so that Playwright's own delays do not count. */

import type { Locator, Page } from '@playwright/test';

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;
}

/** In the page: milliseconds from a press of the button until the picture has changed and been painted. */
export async function pressUntilPainted(button: Element, picture: unknown): Promise<number> {
  const start = performance.now();
  const loaded = new Promise((resolve) => {
    (picture as Element).addEventListener('load', resolve, { once: true });
  });
  (button as HTMLElement).click();
  await loaded;
  // The second frame begins only when the first has been handed over.
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  return performance.now() - start;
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
