import { handInLinkFor, hashOf, linkIn } from '../homework.ts';
import { solveByTaps } from './duel.ts';

export async function homework({ t, page, open, press, shoot, visit }) {
  await page.goto(`${page.url()}classes`);
  await press(page, t.classList.newClass);
  await page.getByRole('textbox').first().fill('7A');
  await page.getByRole('textbox').last().fill('Amy\nBen\nChloe\n王小明\nDaniel Okafor');
  await press(page, t.classList.create);
  await press(page, t.setting.set);
  const classPage = hashOf(page.url());
  await page.getByLabel(t.setting.from).selectOption(t.setting.sources['own-levels']);
  await page.getByLabel(t.setting.count).selectOption('2');
  await page.getByLabel(t.setting.dueDate).fill('2099-01-09');
  await shoot(page, 'set', 'dialog select');
  await press(page, t.setting.create);
  await shoot(page, 'link', 'dialog img');
  const link = await linkIn(page, t.setting.link);

  const pupil = await open(hashOf(link));
  await shoot(pupil, 'start', 'form');
  await pupil.getByRole('textbox').fill('Amy');
  await press(pupil, t.common.start);
  await shoot(pupil, 'hand', '.cards');
  await solveByTaps(pupil, t.hand);
  await press(pupil, t.solo.nextHand);
  await pupil.getByRole('link', { name: t.common.home }).click();
  await shoot(pupil, 'home', 'a[href^="#/homework/"]');
  await pupil.getByRole('link', { name: t.homework.goOnAs('Amy') }).click();
  await pupil.getByRole('button', { name: t.solo.showAnswer }).click();
  await press(pupil, t.daily.seeResult);
  await shoot(pupil, 'result', 'input[readonly]');
  const handInLink = await linkIn(pupil, t.homework.handInLink);
  await press(pupil, t.homework.someoneElse);
  await press(pupil, t.players.someoneElse);
  await pupil.getByRole('textbox').fill('Alexander Richardson');
  await press(pupil, t.common.start);
  await shoot(pupil, 'level', '[aria-pressed]');
  await pupil.reload();
  await shoot(pupil, 'who', '[role=group]');

  await visit(hashOf(handInLink).slice(0, -5), 'cut-off', '.centre > [role=alert]');
  await visit(hashOf(handInLink), 'handed-in', '.score');
  await visit(classPage, 'class', '.tally');
  await press(page, t.marking.paste);
  const late = { finished: { at: Date.parse('2099-02-01'), zone: 0 } };
  const chat = [
    handInLinkFor(link, 'Ben', late),
    handInLinkFor(link, 'Zed'),
    handInLink,
    handInLinkFor(link, 'amy'),
  ];
  await page
    .getByRole('dialog')
    .getByRole('textbox')
    .fill([...chat, handInLink.slice(0, -9)].join('\n'));
  await press(page, t.marking.countThem);
  await shoot(page, 'pasted', 'dialog li');
  await press(page, t.common.close);
  await page.locator('.tally').click();
  await page.getByRole('dialog').locator('summary').first().click();
  await shoot(page, 'done', 'dialog ol');
}
