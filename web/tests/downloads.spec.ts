import * as host from './editor';
import { download, expect, expectAccessible, test } from './fixtures';

const { button, offered, openPlan } = host;

const NIGHT =
  '# Our night\nseed = "truffle"\npaper = "a4"\nplayers = ["Ann", "Bo"]\n[tilt]\n[village]\n';

const pageCount = (pdf: Buffer) => pdf.toString('latin1').match(/\/Type\s*\/Page\b/g)?.length ?? 0;

test('the pack, and each part of it, can be downloaded', async ({ page }) => {
  await openPlan(page, NIGHT, 'Pages');
  const pack = await download(button(page, 'Download PDF'));
  await expect(host.contents(page)).toHaveCount(pageCount(pack.bytes));

  await button(page, 'More downloads').click();
  await expectAccessible(page);
  await host.expectFitForThumbs(page);
  await button(page, 'Close').click();

  const copy = await offered(page, 'Players’ copy');
  expect(pageCount(copy.bytes)).toBeLessThan(pageCount(pack.bytes));
  expect(pack.bytes.includes('playaid.json')).toBe(true);
  expect(copy.bytes.includes('playaid.json')).toBe(false);
  expect(copy.name).not.toContain('truffle');
  expect(pageCount((await offered(page, 'Bo')).bytes)).toBe(2);
  expect((await offered(page, 'PNG')).bytes.subarray(1, 4).toString()).toBe('PNG');
  expect(await host.offeredText(page, 'Plan')).toBe(NIGHT);
});

test('a long download shows its progress, and can be cancelled @once', async ({ page }) => {
  await openPlan(page, 'seed = "truffle"\nplayers = 24\n[joust]\n[village]\n[retinue]\n[pit]\n');
  const names: string[] = [];
  page.on('download', (file) => names.push(file.suggestedFilename()));
  await button(page, 'Download PDF').click();
  await expect(page.getByRole('progressbar', { name: 'Making the PDF' })).toBeVisible();
  await button(page, 'Cancel').click();
  await expect(page.getByRole('progressbar')).toHaveCount(0);

  const { name } = await offered(page, 'PNG');
  expect(names).toEqual([name]);
});

test('printing asks for actual size, and hands over the PDF itself', async ({ page, isMobile }) => {
  await openPlan(page, NIGHT, 'Pages');
  if (isMobile) await button(page, 'More downloads').click();
  await button(page, 'Print').click();
  const dialog = page.getByRole('dialog', { name: 'Print at actual size' });
  await expect(dialog).toContainText('A4');
  await expectAccessible(page);

  if (await button(dialog, 'Print').isVisible()) {
    await button(dialog, 'Print').click();
    await expect(page.getByTitle('The PDF to print')).toHaveAttribute('src', /^blob:/);
    expect((await download(button(page, 'Download'))).name).toMatch(/\.pdf$/);
  } else {
    expect((await download(button(dialog, 'Download to print'))).name).toMatch(/\.pdf$/);
  }
});

test('a dropped PDF is printed again, on other paper', async ({ page }) => {
  await openPlan(page, NIGHT);
  const { bytes } = await download(button(page, 'Download PDF'));
  const dataTransfer = await page.evaluateHandle((base64) => {
    const pdf = Uint8Array.from(atob(base64), (char) => char.charCodeAt(0));
    const transfer = new DataTransfer();
    transfer.items.add(new File([pdf], 'friday.pdf', { type: 'application/pdf' }));
    return transfer;
  }, bytes.toString('base64'));
  await page.dispatchEvent('main', 'drop', { dataTransfer });

  await expect(page.getByText('Print it again')).toBeVisible();
  await host.settled(page);
  await expectAccessible(page);
  await page.getByRole('radio', { name: 'US Letter' }).check();
  const again = await download(button(page, 'Download PDF'));
  expect(again.bytes.toString('latin1')).toMatch(/\/MediaBox\s*\[0 0 612 792/);
});

test('a PDF that is not playaid’s is refused in words @once', async ({ page }) => {
  await page.goto('./#/reprint');
  await host.choose(button(page, 'Choose the PDF'), 'menu.pdf', Buffer.from('%PDF-1.7\n'));
  await expect(page.getByRole('alert')).toContainText(/menu\.pdf/i);
});
