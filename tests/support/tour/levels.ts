import { solve } from '../../../src/games/twenty-four/rules/index.ts';

export async function levels({ t, page, open, press, shoot, visit }) {
  await visit('#/24/practice/adding', 'adding', '.cards');
  await visit('#/24/practice/starter', 'starter', '.cards');

  await visit('#/host', 'host', 'details');
  await press(page, t.host.projector);
  await page.getByRole('button', { name: t.summary.presets.friendly }).click();
  await page.getByText(t.host.moreOptions).click();
  const longest = t.common.minutes(5);
  await page.getByRole('combobox').filter({ hasText: longest }).selectOption(longest);
  for (const label of [t.setup.ownLevels, t.setup.hints]) await page.getByLabel(label).check();
  await press(page, t.host.create);
  const code = (await page.getByLabel(t.room.code).textContent()).replace(' ', '');
  const guests = [];
  for (const [name, level] of [
    ['Mia', 'adding'],
    ['Leo', 'starter'],
    ['Dad', 'hard'],
  ]) {
    const guest = await open(`#/join/${code}`);
    await guest.getByLabel(t.host.yourName).fill(name);
    await press(guest, t.room.join);
    await press(guest, t.hand.levels[level]);
    guests.push(guest);
  }
  const [mia, , dad] = guests;
  await shoot(mia, 'own-level');
  await press(page, t.host.manage);
  await page.getByLabel(t.host.showLevels).check();
  await page
    .getByLabel(t.host.levelFor('Dad'))
    .filter({ hasText: `· ${t.hand.levels.hard}` })
    .waitFor();
  await press(page, t.common.close);
  await press(page, t.common.start);
  await press(mia, t.solo.hint);
  await shoot(mia, 'room-hint', '.keys [data-pointed]');
  const cards = dad.getByRole('group', { name: t.hand.cards }).getByRole('button');
  await press(dad, t.hand.type);
  await dad.getByRole('textbox').fill(solve((await cards.allTextContents()).map(Number))[0]);
  await dad.keyboard.press('Enter');
  await shoot(dad, 'room-won', '.gold');
  await shoot(page, 'hands-in-play', '.hands');
  await press(page, t.host.manage);
  await page.getByLabel(t.host.showLevels).check();
  await shoot(page, 'manage-levels', 'select');
  await press(page, t.common.close);
  await press(page, t.round.endRound);
  await shoot(page, 'walls', '.wall');
  for (const name of [t.host.manage, t.host.endMatch, t.host.endMatch]) await press(page, name);
  await visit('#/reports', 'reports', 'a.panel');
  await page.locator('a.panel').click();
  await page.getByLabel(t.reports.showPrivate).check();
  await shoot(page, 'report', 'table');
}
