import { button, contents, expectFitForThumbs, settled, show } from './editor';
import { expect, expectAccessible, test } from './fixtures';

test('the home page shows a real page of each game', async ({ page }) => {
  await page.goto('./');
  const pictures = page.getByRole('img', { name: /^A page of / });
  await expect(pictures).toHaveCount(5);
  for (const picture of await pictures.all()) {
    await expect(picture).not.toHaveJSProperty('naturalWidth', 0);
  }
  const map = await page.getByRole('img', { name: /of Pillage/ }).boundingBox();
  expect(map?.width).toBeGreaterThan(map?.height ?? Infinity);
  await expectAccessible(page);
  await expectFitForThumbs(page);
});

test('picking a game opens it on its own page, and the browser’s buttons work', async ({
  page,
}) => {
  await page.goto('./');
  await button(page, 'Pillage the Village').click();
  const title = page.getByRole('heading', { level: 1 });
  await expect(title).toHaveText('Pillage the Village');
  await expect(title).toBeFocused();
  await page.getByLabel('Player 1').fill('Astrid');
  await expect(contents(page).filter({ hasText: 'Astrid' })).toHaveCount(1);

  await page.goBack();
  await expect(title).toHaveText('Paper for game night');
  await expect(page.getByRole('link', { name: /^Pillage the Village/ })).toBeVisible();
  await page.goForward();
  await page.reload();
  await expect(page.getByLabel('Player 1')).toHaveValue('Astrid');
  await show(page, 'Pages');
  await settled(page);
  await expect(page.getByRole('img', { name: /Map$/ })).toBeInViewport();
});

test('a whole night has all five games', async ({ page }) => {
  await page.goto('./');
  await button(page, 'Plan a whole night').click();
  await expect(page.getByRole('checkbox', { name: /^Play /, checked: true })).toHaveCount(5);
  await settled(page);
  await expect(page.getByRole('alert')).toHaveCount(0);
  await expectAccessible(page);
});

for (const [locale, paper] of [
  ['en-US', 'US Letter'],
  ['de-DE', 'A4'],
] as const) {
  test.describe(() => {
    test.use({ locale });
    test(`the paper in ${locale} starts as ${paper} @once`, async ({ page }) => {
      await page.goto('./');
      await button(page, 'Pit Fighter').click();
      await expect(page.getByRole('radio', { name: paper })).toBeChecked();
    });
  });
}

test('the theme that is chosen is remembered @once', async ({ page }) => {
  await page.goto('./');
  await button(page, 'Use the dark theme').click();
  await page.reload();
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
  await button(page, 'Use the light theme').click();
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'light dark');
});

test('an address that leads nowhere says so', async ({ page }) => {
  await page.goto('./#/dragons');
  await expect(page.getByRole('heading', { name: 'There is no such page' })).toBeVisible();
  await page.goto('./#/night/gone');
  await expect(page.getByRole('heading', { name: 'That night is not here' })).toBeVisible();
  await expectAccessible(page);
});
