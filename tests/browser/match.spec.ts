import { button, expect, expectNoScroll, newTab, test } from '../support/fixtures.ts';
import * as room from '../support/room.ts';

test('three browsers play a Classic match over WebRTC, and the TOP10 outlives a restart', async ({
  device,
  server,
}) => {
  const host = await device('#/host');
  const code = await room.createRoom(host);
  const jo = await room.join(
    await device(`#/join/${code}`, { url: server.lanUrl ?? server.url }),
    'Jo',
  );
  const ming = await device('#/join');
  await ming
    .getByRole('textbox', { name: 'Room code' })
    .fill(code.replace(/\d/g, (d) => '０１２３４５６７８９'[d]).replace(/..../, '$&-'));
  await room.join(ming, '小明');
  await expect(host.getByText('3 connected')).toBeVisible();
  await expect(host.getByText('小明 joined')).toBeVisible();
  await expect(host.getByRole('link', { name: /join/ })).toHaveText(
    `${server.lanUrl ?? server.url}#/join/${code}`,
  );
  await expect((await room.manage(host)).getByText(/^direct/)).toHaveCount(2);
  await host.keyboard.press('Escape');

  await button(host, 'Start').click();
  for (let round = 1; round <= 5; round++) {
    for (const page of [host, jo, ming])
      await expect(page.getByText(`Round ${round} of 5`)).toBeVisible();
    expect(await room.cardsOn(jo)).toEqual(await room.cardsOn(ming));
    await room.answerRight(jo);
    await room.expectStatus(jo, /^Correct \+1/);
    await room.answerWrong(ming);
    await room.expectStatus(ming, /^Wrong −1 That makes/);
    await room.answerRight(host);
    await room.expectScores(ming, { Jo: `${round}`, Hal: `${round}`, 小明: `−${round}` });
    await room.expectStatus(jo, /^Correct/);
    // The first time, the match is left to move on by itself.
    if (round > 1) await button(host, round < 5 ? 'Next' : 'Results').click();
  }
  await expect(jo.getByRole('list', { name: 'Results' }).locator('bdi')).toHaveText([
    'Jo',
    'Hal',
    '小明',
  ]);
  await button(ming, 'TOP10').click();
  const rows = ming.getByRole('table', { name: 'TOP10' }).getByRole('row');
  await expect(rows.nth(1)).toHaveText(/^1\s*Jo\s*5\s*$/);
  await expect(rows.filter({ hasText: '小明' })).toContainText('%');
  await button(host, 'Rematch').click();
  await expect(ming.getByText('Round 1 of 5')).toBeVisible();

  await room.manage(host, 'Close room', 'Close room');
  await expect(jo.getByText('The host has closed the room.')).toBeVisible();
  await server.stop();
  await server.start();
  const later = await newTab(host, '#/top10');
  await host.close();
  const names = later.getByRole('table', { name: 'TOP10' }).locator('bdi');
  await expect(names).toHaveText(['Jo', 'Hal', '小明']);
  await button(later, 'Remove Hal').click();
  await button(later, 'Remove').click();
  await expect(names).toHaveText(['Jo', '小明']);
  await button(later, 'Reset').click();
  await button(later.getByRole('dialog'), 'Reset').click();
  await expect(later.getByText('No scores yet')).toBeVisible();
});

test('joining explains each mistake, and every tab is a player of its own', async ({ device }) => {
  const host = await device('#/host');
  const code = await room.createRoom(host, { name: 'Jo' });
  const tab = await newTab(host, '#/join');
  const codeField = tab.getByRole('textbox', { name: 'Room code' });
  const expectProblem = async (typed, name, message) => {
    await codeField.fill(typed);
    await room.askToJoin(tab, name);
    await expect(tab.getByRole('alert')).toContainText(message);
  };
  await expectProblem('123', 'Al', '8 digits');
  await expectProblem(
    code.replace(/^./, (digit) => (Number(digit) + 1) % 10),
    'Al',
    'same site',
  );
  await expectProblem(code, ' \u200b', 'Enter a name');
  await expectProblem(code, 'x'.repeat(61), '60 characters');
  await codeField.fill(`Join us: https://elsewhere.example/play/#/join/${code}`);
  await expect(tab.getByRole('link', { name: 'Open it there' })).toHaveAttribute(
    'href',
    `https://elsewhere.example/play/#/join/${code}`,
  );
  await expectProblem(code, 'ＪＯ', 'already has that name');
  await button(tab, 'Use “Jo 2”').click();
  await expect(tab.getByText('You’re in, Jo 2')).toBeVisible();

  await room.join(await newTab(host, `#/join/${code}`), '<b>x</b>');
  await expect(host.getByRole('list', { name: 'Players' }).getByRole('listitem')).toHaveText([
    'Jo',
    'Jo 2',
    '<b>x</b>',
  ]);
  await button(tab, 'Leave').click();
  await button(tab.getByRole('dialog'), 'Leave').click();
  await expect(host.getByText('Jo 2 left')).toBeVisible();
  await expect(host.getByText('2 connected')).toBeVisible();
});

test('cards by touch and by keyboard, the keypad, and a deadline under a wrong clock', async ({
  device,
}) => {
  const wrongClock = () => {
    const realNow = Date.now;
    Date.now = () => realNow() + 3_600_000;
  };
  const {
    host,
    guests: [jo],
  } = await room.startedMatch(device, ['Jo'], {
    hands: ['3 3 8 8', '1 12 12 1', '1 1 1 1'],
    options: { Time: '15 s' },
    guestOptions: { init: wrongClock, viewport: { width: 320, height: 568 } },
  });
  const tap = async (...names) => {
    for (const name of names) await button(jo, name).last().click();
  };
  await tap('8', 'Divided by', '3');
  await expect(room.cardButtons(jo)).toHaveText(['3', /^8\/3\s*=\s*8 ÷ 3/, '8']);
  await tap('Times', '8', 'Undo', '3', 'Minus');
  await room.cardButtons(jo).nth(1).click();
  await tap('8', 'Divided by');
  await room.cardButtons(jo).first().click();
  await room.expectStatus(jo, /^Correct \+1 8 ÷ \(3 − 8 ÷ 3\)/);
  await expectNoScroll(jo);
  await room.manage(host, 'End round');
  await button(host, 'Next').click();

  await expect(room.cardButtons(jo)).toHaveText(['1', '12', '12', '1']);
  await jo.keyboard.type('12+12*1*1');
  await room.expectStatus(jo, /^Correct/);
  await room.typeAnswer(host, '12+12');
  await expect(host.getByText('Still unused: 1, 1')).toBeVisible();
  for (const name of ['Times', '1', 'Plus', 'Delete', 'Times', '1', 'Submit'])
    await button(host, name).first().click();
  await room.expectScores(host, { Jo: '2', Hal: '1' });
  await button(host, 'Next').click();

  await button(host, 'No solution').click();
  await room.expectStatus(host, /^Correct/);
  const [shown, hosts] = await Promise.all([jo, host].map(room.secondsLeft));
  expect(Math.abs(shown - hosts)).toBeLessThanOrEqual(1);
  await expect(jo.getByRole('status')).toHaveText(/^Time's up/, { timeout: 25_000 });
  await expect(jo.getByText('This hand has no solution.')).toBeVisible();
  await room.expectScores(jo, { Jo: '2', Hal: '2' });
});

test('the language follows the browser, and a choice is kept', async ({ device }) => {
  const page = await device('#/', { locale: 'zh-HK' });
  await expect(page.getByRole('link', { name: /加入房間/ })).toBeVisible();
  await page.getByRole('link', { name: '設定' }).click();
  await button(page, '简体中文').click();
  await page.getByRole('link', { name: '首页' }).click();
  await page.reload();
  await expect(page.getByRole('link', { name: /加入房间/ })).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('lang', 'zh-Hans');
});
