import { button, expect, go, test } from '../support/fixtures.ts';
import { setHomework } from '../support/homework.ts';
import { workbook } from '../support/workbook.ts';

test('a paste or a file past a limit stays out of its box, and the limit is named', async ({
  device,
}) => {
  const page = await device('#/classes', { permissions: ['clipboard-read', 'clipboard-write'] });
  const [box, alert] = [page.locator('textarea'), page.getByRole('dialog').getByRole('alert')];
  async function expectRefusals(lines) {
    await box.fill('Amy');
    for (const [count, limit] of [
      [500_000, 'over 1 MB'],
      [30_000, `past ${lines} lines`],
    ]) {
      await page.evaluate(
        (times) => navigator.clipboard.writeText('3 3 8 8\n'.repeat(times)),
        count,
      );
      await box.press('ControlOrMeta+v');
      await expect(alert.filter({ hasText: limit })).toBeVisible();
      await expect(box).toHaveValue('Amy');
    }
  }
  await button(page, 'New class').click();
  await page.getByRole('textbox', { name: 'Class name' }).fill('7A');
  await expectRefusals('5,000');
  const buffer = workbook('<row r="1"><c r="XFD1"><v>1</v></c></row>');
  await page
    .getByLabel('Open a file')
    .setInputFiles({ name: 'a.xlsx', mimeType: 'text/plain', buffer });
  await expect(alert).toContainText('500 columns');
  await button(page, 'Create class').click();

  await setHomework(page);
  await button(page, 'Paste hand-ins').click();
  await expectRefusals('20,000');
  await box.fill('#/hand-in/1 '.repeat(1_001));
  await button(page, 'Count them').click();
  await expect(alert).toContainText('1,000 hand-in links');

  await go(page, '#/host');
  await page.getByText('More options').click();
  await button(page, 'Your own hands').click();
  await expectRefusals('5,000');
});
