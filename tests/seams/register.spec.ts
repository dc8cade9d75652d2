import AxeBuilder from '@axe-core/playwright';
import { pupilsTable } from '../support/classes.ts';
import { button, expect, test } from '../support/fixtures.ts';
import { staticHost } from '../support/static-host.ts';
import { workbook } from '../support/workbook.ts';

const box = (page) => page.getByRole('textbox', { name: 'Pupils', exact: true });
const open = (page, buffer, name = 'register.csv') =>
  page.getByLabel('Open a file').setInputFiles({ name, mimeType: 'text/csv', buffer });
const lines = (page) => page.getByRole('list', { name: 'Preview' }).getByRole('listitem');
const ticked = (page) => lines(page).filter({ has: page.getByRole('checkbox', { checked: true }) });
const pupils = (page) => pupilsTable(page).getByRole('link');
async function paste(page, text) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await box(page).press('ControlOrMeta+v');
}

async function newClass(device, options) {
  const page = await device('#/classes', options);
  await button(page, 'New class').click();
  await page.getByRole('textbox', { name: 'Class name' }).fill('7A');
  return page;
}

test('a school’s export gives one class, after what was typed, and only once', async ({
  device,
}) => {
  const page = await newClass(device);
  await box(page).fill('Zoe');
  const rows =
    '\ufeff花名册\r\n班级;学号;姓名;家长姓名\r\n7A;1;李　华;李强\r\n7A;1;李华;王丽\r\n7A;2;李华;李明\r\n7B;1;王芳;王刚';
  await open(page, Buffer.from(rows, 'utf16le'));
  const question = page.getByRole('group', { name: /more than one class/ });
  await expect(question).toBeVisible();
  await button(page, 'Create class').click();
  await expect(page.getByRole('alert')).toContainText('isn’t ready');
  await question.getByText('7A').click();
  await open(page, Buffer.alloc(2_000_000));
  await expect(page.getByRole('alert')).toContainText('over 1 MB');
  await open(page, Buffer.from(rows, 'utf16le'));
  await expect(page.getByRole('alert')).toBeHidden();
  await expect(page.getByText('Loading')).toBeHidden();
  await expect(lines(page).filter({ hasText: '李华' })).toHaveText([
    /李华/,
    /same id as line 5/,
    /same name as line 5/,
  ]);
  await expect(page.getByText('3 names are ticked')).toBeVisible();
  await page.getByText('1 line is filtered out').click();
  await expect(page.locator('pre')).toContainText('王芳');
  await button(page, 'Create class').click();
  await expect(pupils(page)).toHaveCount(3);

  await button(page, 'Add pupils').click();
  await open(page, Buffer.from('Parent name,Email\nJo,jo@example.org'));
  await expect(page.getByRole('alert')).toContainText('No pupils’ names');
  await box(page).fill('ZOË\nBen');
  await page.getByRole('checkbox', { name: /ZOË.*already in the class/ }).check();
  await button(page, 'Add').click();
  await expect(pupils(page)).toHaveCount(5);
});

test('what is unsure is asked, and a second paste drops nobody', async ({ device }) => {
  const page = await newClass(device, { permissions: ['clipboard-read', 'clipboard-write'] });
  await box(page).fill('Lee, Amy');
  await button(page, 'Amy Lee').click();
  await paste(page, 'No\tSurname\tForename\n1\tFox\tBen\n2\tLee\tAmy\n\tNg\tCal');
  await expect(ticked(page)).toHaveText([/Amy Lee/, /Ben Fox/, /Amy Lee.*same name as line 1/]);
  await expect(page.getByRole('group', { name: /Check the marked line/ })).toBeVisible();
  expect((await new AxeBuilder({ page }).include('dialog').analyze()).violations).toEqual([]);
  await page.getByRole('checkbox', { name: /Cal Ng.*no number or id/ }).check();
  await button(page, 'Create class').click();
  await expect(pupils(page)).toHaveCount(4);
});

test('a workbook’s sheets aren’t joined, and the rows that it hides aren’t ticked', async ({
  device,
}) => {
  const page = await newClass(device);
  const row = (name, at, hidden) =>
    `<row r="${at}" hidden="${hidden}"><c r="A${at}" t="inlineStr"><is><t>${name}</t></is></c></row>`;
  await open(page, workbook([['Amy']], row('Ben', 1, 0) + row('Cal', 2, 1)), 'a.xlsx');
  await page
    .getByRole('group', { name: /more than one class or sheet/ })
    .getByText('S2')
    .click();
  await expect(lines(page)).toHaveText([/S2/, /Ben/, /Cal.*hidden in the workbook/]);
  await button(page, 'Create class').click();
  await expect(pupils(page)).toHaveText(['Ben']);
});

test('a CSV opens offline once My classes has been opened online', async ({ device }) => {
  const site = await staticHost('dist', {});
  const page = await device('#/classes', { url: site.url, serviceWorkers: 'allow' });
  const kept = () =>
    page.evaluate(async () => {
      const [name] = await caches.keys();
      return name ? (await (await caches.open(name)).keys()).map(({ url }) => url).join() : '';
    });
  await expect.poll(kept, { timeout: 30_000 }).toContain('jschardet');
  site.stop();
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
  await page.reload();
  await button(page, 'New class').click();
  await open(page, Buffer.from('Name,Sex\nZo\xeb M\xfcller,F\nRen\xe9e Fox,F', 'latin1'));
  await expect(ticked(page)).toHaveText([/Zoë Müller/, /Renée Fox/]);
});
