/** Remakes the README's picture of the app, from the built site: `npx tsx scripts/picture.ts`. */

import { join } from 'node:path';

import { chromium } from '@playwright/test';
import sharp from 'sharp';

import { launchOptions } from '../tests/browser';
import { linkTo } from '../tests/links';
import { host } from './host';
import { ROOT, WEB } from './programs';

const PLAN = `title = "Friday at the club"
seed = "truffle"
paper = "a4"
players = ["Astrid", "Bjorn", "Cnut", "Dagny", "Egil"]
[joust]
[village]
fair = true
[retinue]
`;

const site = await host(join(WEB, 'dist'), Number(process.env.PORT ?? 0));
const browser = await chromium.launch(launchOptions);
const viewport = { width: 1440, height: 900 };
const page = await browser.newPage({ viewport, deviceScaleFactor: 1.5, reducedMotion: 'reduce' });
page.setDefaultTimeout(120_000);

await page.goto(site.url + linkTo(PLAN));
await page.locator('summary', { hasText: 'Pillage the Village' }).click();
await page.getByRole('img', { name: /Map$/ }).waitFor();
await page.mouse.move(0, 0);
// The pages out of view are laid out meanwhile, which settles their numbers.
await page.waitForTimeout(10_000);
await sharp(await page.screenshot())
  .png({ palette: true })
  .toFile(join(ROOT, 'output/gallery/app.png'));

await browser.close();
await site.close();
