import type { Page } from '@playwright/test';

import { button, expectFitForThumbs, settled } from './editor';
import { pick, sample } from './files';
import { download, expect, expectAccessible, test } from './fixtures';

const number = (page: Page, name: string) => page.getByRole('spinbutton', { name, exact: true });
const link = (page: Page, name: string) => page.getByRole('link', { name });
const fold = (page: Page, title: string) =>
  page.locator('summary').filter({ has: page.getByText(title, { exact: true }) });
const saved = async (page: Page, name: string) =>
  (await download(button(page, `Save ${name}`))).bytes.toString();

/** The text of the pages that are beside the form. */
async function printed(page: Page): Promise<string> {
  await button(page, 'More downloads').click();
  return (await download(button(page.getByRole('dialog'), 'Text'))).bytes.toString();
}

test('troops are counted, raised as a retinue, and remembered', async ({ page }) => {
  await page.goto('#/club');
  await number(page, 'Gallowglas').fill('6');
  await expect(page.getByRole('status').filter({ hasText: /short|too few|enough/ })).toBeVisible();
  await number(page, 'Kern').fill('-1');
  await expect(number(page, 'Kern')).toHaveAttribute('aria-invalid', 'true');
  await expectAccessible(page);
  await number(page, 'Kern').fill('14');
  await expect(number(page, 'Kern')).not.toHaveAttribute('aria-invalid');
  expect(await printed(page)).toMatch(/Irish/);
  await expectFitForThumbs(page);

  await page.reload();
  await expect(link(page, 'Troops (20 models)')).toBeVisible();
  expect(await saved(page, 'club-models.toml')).toBe('[troops]\ngallowglas = 6\nkern = 14\n');
  await page.getByLabel('Use only the troops that we own').uncheck();
  await expect(number(page, 'Kern')).toHaveValue('');
  await button(page, 'Undo').click();
  await expect(number(page, 'Kern')).toHaveValue('14');
});

test('a building is measured, faulted beside its size, and put on the map', async ({ page }) => {
  await page.goto('#/club/models/buildings');
  await button(page, 'Add: Barn').click();
  await expect(page.getByLabel('Length')).toBeFocused();
  await page.getByLabel('Length').fill('90');
  await expect(page.getByRole('group', { name: 'Footprint' }).getByRole('alert')).toContainText(
    '24',
  );
  await expectAccessible(page);
  await page.getByLabel('Length').fill('16');
  await page.getByLabel('Width').fill('9,5');
  await page.getByLabel('Measured in').selectOption({ label: 'cm' });
  await page.getByLabel('Name on the map').fill('<b>Old</b> mill');
  expect(await printed(page)).toContain('<b>Old</b> mill');
  expect(await saved(page, 'club-models.toml')).toContain('size = "16x9.5cm"');
  await expectFitForThumbs(page);

  await button(page, 'Remove <b>Old</b> mill').click();
  await expect(page.getByLabel('Length')).toHaveCount(0);
  await button(page, 'Undo').click();
  await expect(page.getByLabel('Length')).toHaveValue('16');
});

test('a list of models from the command line keeps its comments @once', async ({ page }) => {
  const text = sample('village-own.toml').toString().replace('pig = 10', 'Geese = 10 # unpainted');
  await page.goto('#/club/models/inhabitants');
  await pick(button(page, 'Open a file'), { 'shelf.toml': text });
  await expect(number(page, 'Geese')).toHaveValue('10');
  expect(await saved(page, 'club-models.toml')).toBe(text);
  await number(page, 'Geese').fill('12');
  expect(await saved(page, 'club-models.toml')).toBe(text.replace('= 10 #', '= 12 #'));
  await expectAccessible(page);
});

test('a house rule changes the pages, and only what differs is saved', async ({ page }) => {
  await page.goto('#/club/rules/joust');
  const firstPage = page.locator('[role=region] img').first();
  await settled(page);
  const before = await firstPage.getAttribute('src');
  const passes = number(page, 'Passes in a joust');
  await passes.clear();
  await passes.pressSequentially('30');
  await expect(passes).toHaveAccessibleDescription(/1 to 20/);
  await expectAccessible(page);
  await passes.fill('5');
  await expect(firstPage).not.toHaveAttribute('src', before ?? '');
  await page.getByLabel('Does not protect').check();
  expect(await saved(page, 'joust.toml')).toBe(
    '[joust]\npasses = 5\n\n[choices]\ndodge = "does not protect"\n',
  );
  await expectFitForThumbs(page);

  await page.reload();
  await button(page, 'Reset: Passes in a joust').click();
  await expect(passes).toBeFocused();
  await expect(passes).toHaveValue('3');
  await fold(page, 'Your house rules').click();
  await button(page, 'Take back: What a Dodge does for the pig').click();
  await expect(page.getByLabel('Protects')).toBeChecked();
  expect((await saved(page, 'joust.toml')).trim()).toBe('');
});

test('any rule is found, with its comment as help', async ({ page }) => {
  await page.goto('#/club/rules/joust');
  await page.getByLabel('Find a rule').fill('morale parts');
  await link(page, 'in Pillage the Village').click();
  const parts = number(page, 'Band › Morale parts');
  await expect(parts).toHaveAccessibleDescription(/3 is thirds/);
  await parts.fill('2');
  await page.getByLabel('Find a rule').fill('pig worth');
  await page.getByRole('textbox', { name: 'Inhabitants › Pig › Worth' }).fill('2D6');
  await expectAccessible(page);
  await expectFitForThumbs(page);
  expect(await saved(page, 'village.toml')).toMatch(/morale-parts = 2\n[^]*worth = "2D6"/);
});

test('an Order is added and another removed, and the odds follow @once', async ({ page }) => {
  await page.goto('#/club/rules/joust');
  await fold(page, 'Orders').click();
  await fold(page, 'Order of the Chicken').click();
  await button(page, 'Remove Order of the Chicken').click();
  await expect(fold(page, 'Order of the Chicken')).toBeFocused();
  await button(page, 'Add to Orders').click();
  await page.getByLabel('Its name').fill('Turnip');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await fold(page, 'Gift').click();
  await button(page, 'Add to Gift').click();
  await page.getByLabel('What to add').selectOption({ label: 'Ward' });
  await button(page, 'Add it').click();
  await number(page, 'Ward').fill('4');
  await expectAccessible(page);
  await expectFitForThumbs(page);
  expect(await saved(page, 'joust.toml')).toMatch(/chicken = false[^]*ward = 4/);

  await link(page, 'Odds').click();
  const red = page.getByRole('region', { name: 'Red knight' });
  await red.getByLabel('Turnip').check();
  await expect(red.getByLabel('Chicken')).toHaveCount(0);
  await expect(page.getByRole('status', { name: 'The odds' })).toContainText(
    /Turnip\s*[67]\d\.\d%/,
  );
});

test('a hex chart is ticked', async ({ page }) => {
  await page.goto('#/club/rules/pit');
  const chart = page.getByRole('group', { name: 'A classic fighter’s moves' });
  await chart.getByLabel('1 behind', { exact: true }).uncheck();
  await chart.getByLabel('2 behind', { exact: true }).check();
  expect(await saved(page, 'pit.toml')).toContain('[1, 0], [-1, 1], [-1, 0], [0, -2], [0, 2]]');
  await expectAccessible(page);
  await expectFitForThumbs(page);
});

test('house rules from a file keep their comments, and a fault opens its section @once', async ({
  page,
}) => {
  const text = '# Ours\n[Ploys.crest]\nknock_off = 9 # agreed in May\n';
  await page.goto('#/club');
  await pick(button(page, 'Open a file'), { 'joust.toml': text });
  await expect(number(page, 'Knock off')).toHaveAttribute('aria-invalid', 'true');
  await link(page, 'Rulebooks').click();
  await link(page, 'Go and mend it').click();
  await number(page, 'Knock off').fill('5');
  expect(await saved(page, 'joust.toml')).toBe(text.replace('9', '5'));

  await button(page, 'Edit the text of joust.toml').click();
  await page.getByLabel('Its text').fill('[spear]\nstrength = = 2');
  await button(page, 'Use this text').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('Line 2');
  await expectAccessible(page);
  await page.getByLabel('Its text').fill('[spear]\nstrength = 2');
  await button(page, 'Use this text').click();
  await expect(number(page, 'Strength that the spear adds')).toHaveValue('2');
});

test('a figure from a rulebook reaches the pages @once', async ({ page }) => {
  await page.goto('#/club/rulebooks');
  const boxes = page.locator('[role=region] img[alt*="base rules"]').first();
  const before = await boxes.getAttribute('src');
  await page.getByLabel('UA on foot').fill('99″');
  await expect(boxes).not.toHaveAttribute('src', before ?? '');
  await expect(page.getByText(/^1 of \d+ filled in/)).toBeVisible();
  expect(await saved(page, 'rulebook.toml')).toBe('[movement.figures]\n"UA on foot" = "99″"\n');
  await expectAccessible(page);
  await expectFitForThumbs(page);
  await link(page, 'Pit Fighter').click();
  await expect(page.getByLabel('Orc head')).toBeVisible();
  await page.goBack();
  await expect(page.getByLabel('UA on foot')).toHaveValue('99″');
});
