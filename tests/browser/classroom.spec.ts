import { readFileSync } from 'node:fs';
import { addBotKit, PUPILS } from '../support/bots.ts';
import { createClass } from '../support/classes.ts';
import { button, expect, expectNoScroll, go, test } from '../support/fixtures.ts';
import * as room from '../support/room.ts';

async function expectFits(page) {
  for (const [width, height] of [
    [1920, 1080],
    [1024, 768],
  ]) {
    await page.setViewportSize({ width, height });
    const hidden = () =>
      page
        .locator('main *')
        .evaluateAll(
          (all) =>
            all.filter(
              (box) =>
                getComputedStyle(box).overflowY === 'auto' &&
                box.scrollHeight > box.clientHeight + 1,
            ).length,
        );
    await expect.poll(hidden).toBe(0);
    await expectNoScroll(page);
  }
}

test('a class of 35 plays a match over WebRTC, and the teacher ends with a report', async ({
  device,
}, info) => {
  test.slow();
  const host = await device('#/host', { viewport: { width: 1024, height: 768 } });
  const code = await room.createRoom(host, {
    projector: true,
    preset: 'Friendly',
    hands: ['2 4 6 8', '1 2 3 4', '3 3 8 8'],
    options: { Time: 'Untimed' },
  });
  const pupil = await room.join(await device(`#/join/${code}`), 'Sam');
  const crowd = await addBotKit(await device('health'));
  await crowd.evaluate(
    (args) => window.kit.addBots(...args),
    ['direct', code, PUPILS.slice(0, 34)],
  );
  await expect(host.getByText('35 connected')).toBeVisible();
  const shoot = async (name) => {
    await expectFits(host);
    await host.screenshot({ path: info.outputPath(`${name}.png`) });
  };
  await shoot('lobby');
  const answer = (round, shares) =>
    crowd.evaluate(
      ([round, answers]) =>
        Promise.all(answers.map((text, index) => window.bots[index].answer(round, text))),
      [round, Object.entries(shares).flatMap(([text, count]) => Array(count).fill(text))],
    );

  await button(host, 'Start').click();
  await answer(1, {
    '8*6/(4-2)': 10,
    '6*8/(4-2)': 4,
    '2*6+4+8': 6,
    '(2+6)*4-8': 3,
    '2+4+6+8': 5,
    '8*4-6+2': 2,
  });
  await expect(host.getByText('23 of 35 solved')).toBeVisible();
  await expect(host.locator('main')).not.toContainText('×');
  await shoot('round');
  await button(host, 'Pause').click();
  await expect(pupil.getByText('Paused')).toBeVisible();
  await button(host, 'Resume').click();
  await button(host, 'End round').click();
  await expect(host.getByRole('heading', { name: /made/ })).toHaveText([
    '14 made 48 ÷ 2',
    '6 made 16 + 8',
    '3 made 32 − 8',
  ]);
  await expect(host.getByText('2 + 4 + 6 + 8 = 20 5 players')).toBeVisible();
  await expect(host.getByText('Nobody found')).toBeVisible();
  for (const page of [host, pupil])
    await expect(page.getByRole('table', { name: 'Top five' }).getByRole('row')).toHaveCount(5);
  await shoot('wall');

  await button(host, 'Next').click();
  await answer(2, { '1*2*3*4': 34 });
  await room.answerRight(pupil);
  await button(host, 'Next').click();
  await answer(3, { '8/(3-8/3)': 2, '-3+3+8+8': 32 });
  await button(host, 'End round').click();
  await button(host, 'Results').click();
  await expect(host.getByText('Class total 60')).toBeVisible();
  await shoot('results');

  const [download] = await Promise.all([
    host.waitForEvent('download'),
    button(host, 'Export CSV').click(),
  ]);
  const csv = readFileSync(await download.path(), 'utf8');
  expect(csv).toMatch(/^\ufeff"Name"/);
  for (const cell of ['"小明"', '"\'=1+1"', '"\'−3 + 3 + 8 + 8"']) expect(csv).toContain(cell);
  await host.getByRole('link', { name: 'Report' }).click();
  await expect(host.getByRole('table', { name: /By hand/ }).getByRole('rowheader')).toHaveText([
    '3 3 8 8',
    '2 4 6 8',
    '1 2 3 4',
  ]);
  await expect(host.getByRole('table', { name: 'By player' }).getByRole('rowheader')).toHaveCount(
    35,
  );
  await button(host, 'Play the missed hands again').click();
  await expect(room.cardButtons(pupil)).toHaveText(['3', '3', '8', '8']);
});

test('the projector’s lobby fits 40 long names', async ({ device }) => {
  const host = await device('#/host');
  const code = await room.createRoom(host, { projector: true });
  const names = PUPILS.map((name, index) => `${index}${name.repeat(16)}`.slice(0, 16));
  await (
    await addBotKit(await device('health'))
  ).evaluate((args) => window.kit.addBots(...args), ['relay', code, names]);
  await expect(host.getByText('40 connected')).toBeVisible();
  await expectFits(host);
});

test('the host removes, restores, renames and locks, and a class keeps its own scores', async ({
  device,
}) => {
  const host = await device('#/classes');
  await createClass(host, '4B', []);
  await go(host, '#/host');
  await host.getByLabel('Class', { exact: true }).selectOption('4B');
  await host.reload();
  const code = await room.createRoom(host, {
    projector: true,
    hands: ['1 2 3 4'],
    options: { 'Typed answers only': true, Time: 'Untimed' },
  });
  const jo = await room.join(await device(`#/join/${code}`), 'Jo');
  await room.manage(host, 'Remove');
  await expect(jo.getByRole('alert')).toContainText('removed you');
  await jo.reload();
  await expect(jo.getByRole('alert')).toContainText('removed you');
  await button(host, 'Let back in').click();
  await button(host, 'Rename').click();
  await host.getByLabel('New name').fill('Joanna');
  await host.keyboard.press('Enter');
  await expect(jo.getByText('You’re in, Joanna')).toBeVisible();
  await host.getByLabel('Lock the room').check();
  await expect(
    (await room.askToJoin(await device(`#/join/${code}`), 'Al')).getByRole('alert'),
  ).toContainText('locked');

  await button(host, 'Close').click();
  await button(host, 'Start').click();
  await jo.getByRole('textbox', { name: 'Your answer' }).fill('1*2*3*4');
  await expect(button(jo, 'Tap')).toBeHidden();
  await jo.keyboard.press('Enter');
  await expect(host.getByText('1 made 4 × 6')).toBeVisible();
  await button(host, 'TOP10').click();
  await expect(host.getByRole('row', { name: /Joanna 1 1 100%/ })).toBeVisible();
  await go(host, '#/top10');
  await host.getByLabel('Class', { exact: true }).selectOption('No class');
  await expect(host.getByText('No scores yet')).toBeVisible();
});

test('a file of hands is previewed with its faults', async ({ device }) => {
  const page = await device('#/host');
  await page.getByText('More options').click();
  await button(page, 'Your own hands').click();
  const buffer = Buffer.from(
    '\ufeff第三周\r\n３、３、８、８\r\n\r\n1\t1\t1\t1\r\n2;3;40;5\r\n',
    'utf16le',
  );
  await page
    .getByLabel('Open a text or CSV file')
    .setInputFiles({ name: 'hands.txt', mimeType: 'text/plain', buffer });
  await expect(page.getByRole('list', { name: 'Preview' }).getByRole('listitem')).toHaveText([
    /Line 1.*title/,
    /Line 2\s+3 3 8 8/,
    /Line 4.*No solution/,
    /Line 5.*40 is not a card/,
  ]);
});

test('a worksheet prints on one page, with its answers on the next', async ({ device }) => {
  const page = await device('#/worksheet');
  await expect(page.getByText('= 24')).toHaveCount(20);
  for (const format of ['A4', 'Letter'])
    expect((await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(
      2,
    );
});

test('a friendly name keeps its points through leaving, removal, a rename and closing mid-round', async ({
  device,
}) => {
  const {
    host,
    guests: [jo],
    code,
  } = await room.startedMatch(device, ['Jo'], { options: { 'Give out friendly names': true } });
  await room.answerRight(jo);
  await room.answerWrong(host);
  await button(jo, 'Leave').click();
  await button(jo.getByRole('dialog'), 'Leave').click();
  await jo.evaluate((hash) => (location.hash = hash), `#/join/${code}`);
  await room.join(jo, 'Jo');
  await room.expectStatus(jo, /^Correct/);
  const dialog = await room.manage(host, 'Remove', 'Let back in');
  await button(dialog.getByRole('listitem').filter({ hasText: '(Jo)' }), 'Rename').click();
  await host.getByLabel('New name').fill('Ace');
  await host.keyboard.press('Enter');
  await button(dialog, 'Next').click();
  await room.answerRight(jo);
  await room.expectStatus(jo, /^Correct/);
  await room.manage(host, 'Close room', 'Close room');
  await room.expectScores(jo, { Ace: '2', Hal: '−1' });
  await host.getByText('Past results and printing').click();
  await host.getByRole('link', { name: 'TOP10' }).click();
  await expect(host.getByRole('table').locator('bdi')).toHaveText(['Ace', 'Hal']);
  await expect(host.getByRole('row', { name: /Ace 2 2/ })).toBeVisible();
});
