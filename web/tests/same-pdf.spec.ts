import { readFileSync } from 'node:fs';

import { linkTo, test } from './fixtures';
import { expectNativePdf, planOf } from './native';

const SECTIONS = {
  joust: 'rounds = 2\nodds = true',
  tilt: 'unseating = true',
  village: 'fair = true',
  retinue: 'matched = true',
  pit: 'arena = true\nfight = true',
};

for (const [game, options] of Object.entries(SECTIONS)) {
  test(`the PDF of the ${game} is the command line’s, byte for byte @once`, async ({ page }) => {
    const plan = planOf(`[${game}]\n${options}`);
    await page.goto(linkTo(plan));
    await expectNativePdf(page, plan);
  });
}

test('so is that of a whole night, on Letter in low ink', async ({ page }) => {
  const plan = `paper = "letter"\nink = "low"\n${readFileSync('../examples/club-night.toml')}`;
  await page.goto(linkTo(plan));
  await expectNativePdf(page, plan);
});
