import { parse } from 'smol-toml';

import * as host from './editor';
import { download, expect, expectAccessible, test } from './fixtures';

const { button, contents, field } = host;

const NIGHT = `seed = "truffle"
players = ["Ann", "Bo", "Cy"]
reference = false
[retinue]
figures = 10
`;

test('a host gives the retinues a battle, with sides and paper scenery', async ({ page }) => {
  const titled = (title: string) => contents(page).filter({ hasText: title });
  const scenery = field(page, 'pieces').getByLabel('Scenery');
  await host.openPlan(page, NIGHT);
  await expect(scenery).toHaveCount(0);

  await page.getByLabel('Fight a battle').check();
  await expect(titled('Battlefield')).toHaveCount(1);
  await page.getByLabel('Scenario').selectOption('The convoy');
  await expect(field(page, 'retinue.scenario')).toContainText('The garrison has eaten its horses');

  const table = field(page, 'retinue.table');
  await table.locator('input').fill('2x2ft');
  await button(table, 'Use a 30x24in table').click();
  await expect(table.locator('input')).toHaveValue('30x24in');

  const put = (name: string, side: string) =>
    page
      .getByRole('group', { name: `${name}’s side` })
      .getByLabel(side)
      .check();
  await button(page, 'Choose sides').click();
  await put('Bo', 'The escort');
  await expect(field(page, 'retinue.sides')).toContainText(/all the retinues are on one side/i);
  await put('Ann', 'The besiegers');
  await scenery.check();
  await expect(titled('Paper scenery').first()).toBeAttached();
  await host.settled(page);
  await host.expectFitForThumbs(page);
  await expectAccessible(page);
  expect(await host.offeredText(page, 'Text')).toMatch(
    /The escort: .*\n.*\(Bo\).*\n.*\(Cy\)[^]*The besiegers: .*\n.*\(Ann\).*\nZone/,
  );

  await page.getByLabel('Fight a battle').uncheck();
  await expect(titled('Battlefield')).toHaveCount(0);
  expect(parse(await host.offeredText(page, 'Plan')).retinue).toEqual({ figures: 10 });
});

test('a new battlefield keeps the retinues @once', async ({ page }) => {
  const told = async () => {
    await host.settled(page);
    const text = await host.offeredText(page, 'Text');
    return {
      retinues: text.match(/^- .*strength \d+$/gm),
      scenery: /^Scenery: .*/m.exec(text)?.[0],
    };
  };
  await host.openPlan(page, `${NIGHT}scenario = "ford"\n`);
  await expect(page.getByLabel('Fight a battle')).toBeChecked();
  const before = await told();
  expect(before.retinues).toHaveLength(4);

  await button(page.getByRole('group', { name: 'Pig Wars' }), 'Re-roll the battlefield').click();
  await expect.poll(async () => (await told()).scenery).not.toBe(before.scenery);
  expect((await told()).retinues).toEqual(before.retinues);
});

test('the battlefield goes to a virtual tabletop, though the night has a village @once', async ({
  page,
}) => {
  await host.openPlan(page, `${NIGHT}table = "30x24in"\n[village]\n`);
  await host.button(page, 'More downloads').click();
  const offer = page.getByRole('group', { name: 'The battle on a virtual tabletop' });
  const { name, bytes } = await download(host.button(offer, 'Universal VTT'));
  expect(name).toMatch(/\.uvtt$/);
  expect(JSON.parse(bytes.toString()).resolution).toMatchObject({
    map_size: { x: 30, y: 24 },
    pixels_per_grid: 100,
  });
});
