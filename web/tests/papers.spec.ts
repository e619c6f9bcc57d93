import * as host from './editor';
import { expect, linkTo, test } from './fixtures';
import { expectNativePdf, planOf } from './native';

test('large text on A3 is the command line’s, byte for byte @once', async ({ page }) => {
  const plan = planOf('[pit]\narena = true', 'text = "large"').replace('a4', 'a3');
  await page.goto(linkTo(plan));
  await expectNativePdf(page, plan);
});

test('so are single cards, shown with their bleed @once', async ({ page }) => {
  const plan = planOf('[village]', 'cards = "single"\nbleed = "3mm"');
  await page.goto(linkTo(plan));
  await expectNativePdf(page, plan);
  const box = await page.getByRole('img', { name: /^Page 1,/ }).boundingBox();
  expect(box && box.width / box.height).toBeCloseTo((47 + 6) / (60 + 6), 2);
});

test('a paper is chosen however the plan spells it @once', async ({ page }) => {
  await page.goto(linkTo(planOf('[tilt]').replace('a4', 'US Letter')));
  await host.settled(page);
  await expect(host.field(page, 'paper').getByLabel('US Letter')).toBeChecked();
});
