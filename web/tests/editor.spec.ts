import type { Page } from '@playwright/test';

import * as host from './editor';
import { download, expect, expectAccessible, linkTo, test } from './fixtures';

const { button, contents, field, offeredText, openPlan, unfoldAll } = host;

const HEADING = 'seed = "truffle"\nplayers = ["Ann", "Bo"]\n';
const VILLAGE = `${HEADING}[village]\n`;

const names = (page: Page) =>
  field(page, 'players')
    .getByRole('textbox')
    .evaluateAll((boxes: HTMLInputElement[]) => boxes.map((box) => box.value).filter(Boolean));

async function paste(page: Page, text: string) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press('ControlOrMeta+v');
}

test('players are typed, pasted, removed and brought back', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openPlan(page, 'seed = "truffle"\n[village]\n');
  await page.getByLabel('Player 1').focus();
  await page.keyboard.type('Ann Lee\n');
  await paste(page, '1. Bo\r\n\r\n2. Cy, the Bold \n');
  await paste(page, 'Di, <b>Ed</b>');
  const all = ['Ann Lee', 'Bo', 'Cy, the Bold', 'Di', '<b>Ed</b>'];
  await expect.poll(() => names(page)).toEqual(all);
  await expect(contents(page).filter({ hasText: '<b>Ed</b>' })).toHaveCount(1);

  await button(page, 'Remove Bo').click();
  await expect(contents(page).filter({ hasText: /\bBo$/ })).toHaveCount(0);
  await button(page, 'Undo').click();
  await expect.poll(() => names(page)).toEqual(all);
});

test('a fault stands beside its field, and the last good pages stay', async ({ page }) => {
  await openPlan(page, VILLAGE);
  const table = page.getByLabel('Your table');
  await unfoldAll(page);
  await table.fill('2x2ft');
  await expect(table).toHaveAttribute('aria-invalid', 'true');
  await expect(table).toHaveAccessibleDescription(/table of/);
  await expectAccessible(page);

  await host.show(page, 'Pages');
  await expect(page.getByRole('img', { name: /Map$/ })).toBeVisible();
  await button(page, 'Download PDF').click();
  await expect(page.getByRole('region', { name: 'Notices' }).getByRole('alert')).toBeVisible();
  await button(page, 'Dismiss').click();
  await button(page, 'See why').click();
  await expect(table).toBeFocused();

  await page.getByRole('button', { name: /^Use a table of/ }).click();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await expect(table).not.toHaveValue('2x2ft');
});

test('a fault in a folded option unfolds it, and names no key or file @once', async ({ page }) => {
  await page.goto(linkTo(`${HEADING}[tilt]\n[joust]\npasses = 99\n`));
  const fault = field(page, 'joust.passes').getByRole('alert');
  await expect(fault).toBeVisible();
  await expect(fault).not.toContainText(/`|toml/);
});

test('a game that is taken out comes back with its options @once', async ({ page }) => {
  await openPlan(page, `${VILLAGE}gold = 150\n`);
  await page.getByLabel('Play Pig Jousting').check();
  await page.getByLabel('Play Pillage the Village').uncheck();
  await expect(contents(page).filter({ hasText: 'Map' })).toHaveCount(0);
  await button(page, 'Undo').click();
  expect(await offeredText(page, 'Plan')).toMatch(/gold = 150/);
});

test('a night with no game, or a pit with nothing in it, says what to tick @once', async ({
  page,
}) => {
  await openPlan(page, `${HEADING}[pit]\n`);
  await page.getByLabel('A one-off fight').uncheck();
  await expect(page.getByRole('alert')).toHaveText(/nothing to print\. Tick /);
  await page.getByLabel('Play Pit Fighter').uncheck();
  await expect(page.getByRole('alert')).toHaveText(/nothing to play yet\. Tick a game/);
});

test('the whole form is accessible, and fit for a thumb', async ({ page }) => {
  await openPlan(
    page,
    `backs = "duplex"\n${HEADING}[joust]\nknight = ["Ann=cabbage+strength"]\n[tilt]\n[village]
     [retinue]\nlists = ["irish"]\n[pit]\nstyle = "alliance"\narena = true\ncharts = true\n`,
  );
  await unfoldAll(page);
  await expectAccessible(page);
  await host.expectFitForThumbs(page);
});

test('house rules that came with a night change its choices @once', async ({ page }) => {
  const house = '[lists.irish]\nname = "Kerns of Connacht"\n';
  const plan = `rules = "house"\n${HEADING}[retinue]\n`;
  await page.goto(linkTo(plan, { 'house/retinue.toml': house }));
  await page.getByLabel('Add an army').selectOption('Kerns of Connacht');
  await expect(page.getByLabel('Use the house rules that came with this night')).toBeChecked();
  await expect(button(page, 'Remove Kerns of Connacht')).toBeVisible();
  await expect(page.getByLabel('Add an army').locator(':checked')).toHaveText('Add an army…');
});

test('a retinue that is kept can be added to a night, and a bad file is named @once', async ({
  page,
}) => {
  await openPlan(page, 'seed = "truffle"\nplayers = ["Ann"]\n[retinue]\n');
  await unfoldAll(page);
  await page.getByLabel('Keep them for another night').check();
  const { bytes } = await host.offered(page, 'Retinues');
  const name = /^name = "(.*)"/m.exec(bytes.toString())?.[1] ?? 'no name';

  await host.choose(button(page, 'Add a saved retinue'), 'mine.toml', bytes);
  await button(page, 'Re-roll everything').click();
  expect(await offeredText(page, 'Text')).toContain(name);

  await host.choose(button(page, 'Add a saved retinue'), 'torn.toml', Buffer.from('list = '));
  await expect(field(page, 'retinue.files').getByRole('alert')).toContainText('torn.toml, line 1');
  await button(page, 'Remove torn.toml').click();
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a download names a character that no font has, and where fonts go @once', async ({
  page,
}) => {
  await openPlan(page, 'seed = "truffle"\nplayers = ["李", "Bo"]\n[tilt]\n');
  await download(button(page, 'Download PDF'));
  await expect(page.getByText(/under Printing, Fonts/)).toContainText('No font has 李');
});

test('a file that is no font is refused beside the fonts @once', async ({ page }) => {
  await openPlan(page, `${HEADING}[tilt]\n`);
  await unfoldAll(page);
  await host.choose(button(page, 'Add a font'), 'torn.ttf', Buffer.from('not a font'));
  await expect(field(page, 'font').getByRole('alert')).toContainText(/torn\.ttf/i);
});

test('a night is planned and downloaded by keyboard alone @once', async ({ page }) => {
  async function tabTo(name: string) {
    const target = page.getByLabel(name, { exact: true }).or(button(page, name)).first();
    await target.waitFor();
    for (let stops = 0; stops < 60; stops++) {
      if (await target.evaluate((it) => it === document.activeElement)) break;
      await page.keyboard.press('Tab');
    }
    await expect(target).toBeFocused();
  }

  await page.goto('./');
  await tabTo('Balance, Aim and Force');
  await page.keyboard.press('Enter');
  await tabTo('Player 1');
  await page.keyboard.type('Ann\nBo');
  await tabTo('Unseating');
  await page.keyboard.press('Space');
  await expect(page.getByLabel('Unseating')).toBeChecked();
  await tabTo('More downloads');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(button(page, 'More downloads')).toBeFocused();
  await tabTo('Download PDF');
  const [file] = await Promise.all([page.waitForEvent('download'), page.keyboard.press('Enter')]);
  expect(file.suggestedFilename()).toMatch(/\.pdf$/);
});
