import { likeLife, putLessons, REGISTER } from '../term.ts';

const WEEKS = 8;

export async function classes({ t, page, press, shoot, visit }) {
  const close = async () => {
    await press(page, t.common.close);
    await page.locator('dialog').waitFor({ state: 'detached' });
  };

  await visit('#/classes', 'none', '.doors');
  await press(page, t.classList.newClass);
  await page.getByLabel(t.classList.name).fill('7A');
  await page.locator('textarea').fill(REGISTER.join('\n'));
  await shoot(page, 'new', 'dialog');
  await press(page, t.classList.create);
  await page.locator('tbody tr').first().waitFor();
  const names = [...REGISTER.slice(0, -1).filter((name) => name !== 'Sam Taylor'), 'Zoey'];
  await putLessons(page, '7A', names, WEEKS, likeLife(WEEKS));
  await shoot(page, 'class', '.stranger');
  await page.locator('.stranger').evaluate((row) => row.scrollIntoView({ block: 'center' }));
  await shoot(page, 'waiting', '.stranger');
  await press(page, t.strangers.linkTo('Zoë Adams'));
  await page.locator('.stranger').waitFor({ state: 'detached' });
  await press(page, t.term.columns.share);
  await page
    .getByRole('table', { name: t.term.pupils })
    .evaluate((table) => table.scrollIntoView());
  await shoot(page, 'pupils', 'th.share[aria-sort]');
  await press(page, t.classSettings.title);
  await shoot(page, 'settings', 'dialog');
  await close();
  await page.getByRole('link', { name: 'Ben Okafor' }).click();
  await shoot(page, 'pupil', 'article');
  await page
    .getByRole('region', { name: t.pupil.results })
    .evaluate((part) => part.scrollIntoView());
  await shoot(page, 'results', 'article');
  await press(page, t.pupil.mergeInto);
  await shoot(page, 'merge', 'dialog');
  await close();
  const pupilPage = new URL(page.url()).hash;
  await page.getByRole('link', { name: t.common.back, exact: true }).click();
  await press(page, t.term.startLesson);
  await press(page, t.lesson.devices);
  await shoot(page, 'lesson', 'form');
  await press(page, t.host.create);
  await page.getByLabel(t.room.code).waitFor();
  await visit(pupilPage, 'covered', 'article');
  await visit('#/classes', 'list', '.doors');
}
