import { solve } from '../../../src/games/twenty-four/rules/index.ts';
import { REGISTER } from '../term.ts';
import { handIn } from './duel.ts';

export async function contests({ t, page, press, shoot, visit }) {
  const back = () => page.getByRole('link', { name: t.common.back, exact: true }).click();

  await visit('#/teams', 'family', '.teams');
  await press(page, t.common.start);
  await shoot(page, 'two-teams', '.cards');

  await page.goto(page.url().replace(/#.*/, '#/classes'));
  await press(page, t.classList.newClass);
  await page.getByLabel(t.classList.name).fill('7A');
  await page.locator('textarea').fill(REGISTER.join('\n'));
  await press(page, t.classList.create);
  await press(page, t.term.startLesson);
  await shoot(page, 'start-lesson', 'dialog');
  await press(page, t.lesson.oneScreen);
  await press(page, 'Ben Okafor');
  await page.getByLabel(t.teams.howMany).selectOption('8');
  await shoot(page, 'draw', '.absent');
  await press(page, t.common.start);
  const [way] = solve(await handIn(page, t.hand));
  await press(page, t.teams.pointTo(t.common.team(3)));
  await press(page, t.teams.pick);
  await shoot(page, 'picked', '.picked');
  await page.keyboard.press('t');
  await page.getByRole('textbox').fill(way);
  await page.keyboard.press('Enter');
  await shoot(page, 'called', '.cards');
  await press(page, t.teams.pointTo(t.common.team(5)));
  await press(page, t.teams.showAnswer);
  await shoot(page, 'answer', '.scroll');
  await press(page, t.teams.menu);
  await shoot(page, 'points', 'dialog');
  await press(page, t.teams.end);
  await page.locator('dialog').nth(1).waitFor();
  await press(page, t.teams.end);
  await shoot(page, 'podium', '.podium');
  await back();

  await press(page, t.lesson.enterMarks);
  const cells = page.getByRole('list', { name: t.marks.marks }).getByRole('textbox');
  for (const [place, mark] of ['17', '12', '25', '9', '20', '14'].entries())
    await cells.nth(place).fill(mark);
  await shoot(page, 'marks', '[aria-invalid=true]');
  await cells.nth(2).fill('15');
  await press(page, t.marks.save);
  await press(page, t.lesson.newKnockout);
  await shoot(page, 'entrants', '.pupils');
  await press(page, t.knockout.create);
  const next = () => page.getByRole('button', { name: t.knockout.next }).click();
  await next();
  await shoot(page, 'pairing', 'dialog');
  await page.locator('dialog [aria-pressed]').first().click();
  await page.locator('dialog').waitFor({ state: 'detached' });
  await shoot(page, 'bracket', '.knockout');
  await next();
  await press(page, t.knockout.play);
  await shoot(page, 'duel', '.pair');
  await visit('#/knockout', 'knockouts', 'a.panel');
}
