import { circle } from '../board.ts';
import { addBotKit, PUPILS } from '../bots.ts';
import { expect } from '../fixtures.ts';

export async function rooms({ t, page, open, press, shoot, visit, device }) {
  await visit('#/join', 'join-by-code', 'form');
  await visit('#/host', 'host', 'details');

  await page.getByText(t.host.moreOptions).click();
  const longest = t.common.minutes(5);
  await page.getByRole('combobox').filter({ hasText: longest }).selectOption(longest);
  // However long a look takes, a reveal waits for it.
  await page.getByLabel(t.host.autoNext).uncheck();
  await press(page, t.list.ownHands);
  await page.locator('textarea').fill('Week 3\n2 4 6 8\n1 1 1 1\n3 3 8');
  await shoot(page, 'own-hands', 'ol');
  await press(page, t.list.useHands(2));
  await shoot(page, 'options');
  for (const projector of [false, true]) {
    const name = projector ? 'projector' : 'family';
    if (projector) await press(page, t.host.projector);
    else await page.getByLabel(t.host.yourName).fill('Mum');
    await press(page, t.host.create);
    const code = (await page.getByLabel(t.room.code).textContent()).replace(' ', '');
    const guest = await open(`#/join/${code}`);
    await guest.getByLabel(t.host.yourName).fill('Sam');
    if (!projector) await shoot(guest, 'join', 'h2 bdi');
    await press(guest, t.room.join);
    const crowd = await addBotKit(await device('health'));
    await crowd.evaluate(
      (args) => window.kit.addBots(...args),
      ['relay', code, PUPILS.slice(projector ? 1 : 38)],
    );
    await expect(page.getByText(t.room.connected(projector ? 40 : 4))).toBeVisible();
    await shoot(page, `${name}-lobby`);
    await shoot(guest, `${name}-guest-lobby`);
    await press(page, t.common.start);
    await crowd.evaluate(() => {
      const answers = [
        '8*6/(4-2)',
        '2+4+6+8',
        '8*6/(4-2)',
        '(2+6)*4-8',
        '6*8/(4-2)',
        '2*6+4+8',
        '2*6+8+4',
        '8*4-6+2',
        '6*8/4*2',
      ];
      return Promise.all(
        window.bots.map((bot, index) => bot.answer(1, answers[index % answers.length])),
      );
    });
    await guest.keyboard.type('8/6');
    await shoot(guest, `${name}-guest-round`);
    await shoot(page, `${name}-round`);
    if (!projector) await press(page, t.host.manage);
    if (!projector) await shoot(page, 'manage', 'dialog');
    await press(page, t.host.pause);
    await shoot(page, `${name}-pause`);
    await press(page, t.host.resume);
    if (!projector) await press(page, t.host.manage);
    await press(page, t.round.endRound);
    await shoot(page, `${name}-reveal`, 'table');
    await shoot(guest, `${name}-guest-reveal`, 'table');
    await press(page, t.host.manage);
    await press(page, t.host.endMatch);
    await press(page, t.host.endMatch);
    await shoot(page, `${name}-final`, 'ol');
    await shoot(guest, `${name}-guest-final`, 'h2.headline');

    await press(page, t.host.changeSetup);
    await press(page, t.race.title);
    if (!projector) await shoot(page, 'race-setup', 'dialog');
    await press(page, t.room.done);
    await press(page, t.common.start);
    await guest.getByRole('grid').waitFor();
    await crowd.evaluate(() =>
      Promise.all(window.bots.map((bot, index) => bot.race(60 + 3 * index, 0))),
    );
    await circle(guest, 40);
    await expect(guest.locator('li b').first()).not.toHaveText('0');
    await shoot(guest, `${name}-guest-race`, '[role=grid]');
    if (projector) await shoot(page, 'projector-race', '[role=img]');
    else await press(page, t.host.manage);
    await press(page, t.race.endRace);
    await press(page, t.race.endRace);

    await shoot(page, `${name}-race-end`, 'table');
    await press(page, t.room.results);
    await press(page, t.host.changeSetup);
    await press(page, t.hand.title);
    await press(page, t.room.done);
    await press(page, t.host.manage);
    await press(page, t.host.closeRoom);
    await press(page, t.host.closeRoom);
    if (!projector) await shoot(guest, 'closed', '[role=alert]');
  }
  await visit('#/check', 'check', '[role=alert]');
  await visit('#/top10', 'top10', 'tbody tr');
  await visit('#/reports', 'reports', 'a.panel');
  await page.locator('a.panel').nth(1).click();
  await shoot(page, 'report', 'table');
}
