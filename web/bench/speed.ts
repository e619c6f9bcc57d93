/**
 * Measures the built site in Chromium beside the native program, and prints a Markdown table.
 * What is compared runs in turn, so that a busy spell slows both alike. It needs Linux.
 */

import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';

import { chromium, type Page } from '@playwright/test';

import { host } from '../scripts/host';
import { WEB, nativeProgram } from '../scripts/programs';
import { launchOptions } from '../tests/browser';
import { button, pages } from '../tests/editor';
import { linkTo } from '../tests/links';
import { keyDelays, median, pressUntilPainted, untilPdf } from './measures';
import { memoryOver } from './memory';

const RUNS = 15;
const REROLLS = 200;
/** As long as a host might look at a roll, and enough for the app to finish its idle work. */
const PAUSE_MS = 2000;

const VILLAGE = 'players = 5\nseed = "truffle"\n[village]\n';
const NIGHT = `seed = "truffle"\nplayers = 4\n[joust]\nrounds = 3\n[tilt]\n[village]\n[retinue]\nmatched = true\n[pit]\n`;

const program = nativeProgram('dist');
const scratch = mkdtempSync(join(tmpdir(), 'playaid-'));
const site = await host(join(WEB, 'dist'));
const browser = await chromium.launch(launchOptions);

function native(command: string[], isHeldToOneCore = false): number {
  const words = [program, ...command, '--seed', String(Math.random()), '-o', 'out.pdf'];
  const [first = '', ...rest] = isHeldToOneCore ? ['taskset', '-c', '0', ...words] : words;
  rmSync(join(scratch, 'out.pdf'), { force: true });
  const start = performance.now();
  execFileSync(first, rest, { cwd: scratch, stdio: 'pipe' });
  return performance.now() - start;
}

function row(measure: string, value: number, unit: string, most?: number, why = '') {
  const shown = (it: number) => `${it.toFixed(unit === 'MB' && it < 100 ? 1 : 0)} ${unit}`;
  const budget = most === undefined ? '' : `${shown(most)}${why && `: ${why}`}`;
  const isOver = most !== undefined && value > most;
  if (isOver) process.exitCode = 1;
  console.log(`| ${measure} | ${shown(value)}${isOver ? ', over' : ''} | ${budget} |`);
}

/** Gives `measure` a tab of a browser that has never seen the site. */
async function visit(
  measure: (page: Page) => Promise<void>,
  plan?: string,
  serviceWorkers: 'allow' | 'block' = 'allow',
) {
  const viewport = { width: 1280, height: 800 };
  const page = await browser.newPage({ viewport, locale: 'en-GB', serviceWorkers });
  site.sent.length = 0;
  page.setDefaultTimeout(120_000);
  if (plan) {
    await page.goto(site.url + linkTo(plan));
    await pages(page).locator('li img').first().waitFor();
    await page.waitForTimeout(PAUSE_MS);
  }
  await measure(page);
  await page.close();
}

const weight = () => site.sent.reduce((sum, file) => sum + file.bytes, 0);

async function firstPdf(page: Page) {
  let open = () => {};
  const gate = new Promise<void>((resolve) => (open = resolve));
  await page.route(/\.(brotli|wasm)$/, (route) => gate.then(() => route.continue()));
  await page.goto(site.url);
  await page.waitForTimeout(PAUSE_MS);
  row('The first page, on the wire', weight() / 1e3, 'KB', 300);

  const start = performance.now();
  open();
  await button(page, 'Plan a whole night').click();
  await pages(page).locator('li img').first().waitFor();
  row('From asking for the engine to a first page, on loopback', performance.now() - start, 'ms');
  row('The first PDF of a night', await untilPdf(page, [button(page, 'Download PDF')]), 'ms');
  row('All that it needs, on the wire', weight() / 1e6, 'MB', 12);
}

async function wholeVisit(page: Page) {
  await page.goto(site.url);
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
  row('The whole first visit, after which it works offline', weight() / 1e6, 'MB', 13);
}

const reroll = (page: Page, what: string) =>
  button(page.locator('.tools'), `Re-roll ${what}`).first();

async function maps(page: Page) {
  await button(page, 'What to re-roll').click();
  await reroll(page, 'the map').click();
  await page.waitForTimeout(PAUSE_MS);
  const map = await pages(page).getByRole('img', { name: /map/i }).first().elementHandle();
  const [ours, theirs]: [number[], number[]] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    theirs.push(native(['village']));
    ours.push(await reroll(page, 'the map').evaluate(pressUntilPainted, map));
    await page.waitForTimeout(PAUSE_MS);
  }
  row(
    'From a re-roll to the new map on screen',
    median(ours),
    'ms',
    median(theirs),
    '`playaid village`',
  );
}

async function nights(page: Page) {
  writeFileSync(join(scratch, 'night.toml'), NIGHT);
  const buttons = [reroll(page, 'everything'), button(page, 'Download PDF')];
  await untilPdf(page, buttons);
  const [ours, theirs]: [number[], number[]] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    await page.waitForTimeout(PAUSE_MS);
    theirs.push(native(['night', 'night.toml'], true));
    ours.push(await untilPdf(page, buttons));
  }
  const measure = `From a re-roll of everything to the PDF of ${await pages(page).locator('li').count()} pages`;
  row(measure, median(ours), 'ms', 2 * median(theirs), 'twice `playaid night` on one core');
}

async function typing(page: Page) {
  const delays = await keyDelays(
    page.getByLabel('Name of the night'),
    'The long Friday of the pig and the pit',
  );
  row('From a key to its letter, while the engine works', median(delays), 'ms');
  row('The same, at worst', Math.max(...delays), 'ms');
}

async function memory() {
  const { most, last } = await memoryOver(REROLLS, site.url + linkTo(NIGHT), PAUSE_MS);
  row(`The tab’s memory after a PDF and ${REROLLS} re-rolls of a night`, last, 'MB', 400);
  row('The same, at its most', most, 'MB');
}

const MEASURES = {
  visit: () => visit(firstPdf, undefined, 'block').then(() => visit(wholeVisit)),
  map: () => visit(maps, VILLAGE),
  night: () => visit(nights, NIGHT),
  typing: () => visit(typing, NIGHT),
  memory,
};

try {
  console.log(`Chromium ${browser.version()}, at a load of ${loadavg()[0]?.toFixed(1)}\n`);
  console.log('| measure | result | budget |\n|---|--:|---|');
  const asked = process.argv.slice(2);
  for (const [name, measure] of Object.entries(MEASURES)) {
    if (asked.length === 0 || asked.includes(name)) await measure();
  }
} finally {
  await Promise.all([browser.close(), site.close()]);
  rmSync(scratch, { recursive: true });
}
