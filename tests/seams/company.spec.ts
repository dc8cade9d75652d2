import { readFileSync } from 'node:fs';
import { addBotKit, PUPILS } from '../support/bots.ts';
import { button, downloaded, expect, expectNoScroll, test } from '../support/fixtures.ts';
import * as room from '../support/room.ts';

const heading = (page, name) => page.getByRole('heading', { name });
const nameField = (page) => page.getByRole('textbox', { name: 'Your name' });

test('a link names the host and the game with no answer from the room, and the host’s answer beats it', async ({
  device,
}) => {
  const host = await device('#/host');
  const code = await room.createRoom(host, { name: 'Mum' });
  const invitation = host.getByRole('link', { name: code });
  await expect(invitation).toHaveAttribute('href', /host=Mum/);
  const link = await invitation.getAttribute('href');
  await button(host, 'Change the game').click();
  await button(host, '2048 race').click();
  await button(host, 'Done').click();

  const guest = await device('health', { viewport: { width: 320, height: 568 } });
  let connect;
  const connected = new Promise((resolve) => (connect = resolve));
  await guest.route('**/lookup*', (route) => connected.then(() => route.continue()));
  await guest.goto(host.url().replace(/#.*/, new URL(link).hash));
  await expect(heading(guest, 'Join Mum’s room')).toBeVisible();
  await expect(guest.getByText('24', { exact: true })).toBeVisible();
  await nameField(guest).fill('Mia');
  const place = await button(guest, 'Join').boundingBox();
  connect();
  await expect(guest.getByText(/^2048 race/)).toBeVisible();
  await expect(guest.getByText('1 here')).toBeVisible();
  await expect(nameField(guest)).toHaveValue('Mia');
  expect(await button(guest, 'Join').boundingBox()).toEqual(place);
  await expect(host.getByText('1 connected')).toBeVisible();

  await room.join(guest, 'Mia');
  await expect(guest.getByRole('link', { name: 'Back to the room' })).toBeHidden();
  const typed = await device('#/join');
  await typed.getByRole('textbox', { name: 'Room code' }).fill(code);
  await expect(heading(typed, 'Join Mum’s room')).toBeVisible();
  await expect(typed.getByText('Mia')).toBeHidden();
});

test('players keep their colours, and the podium explains a tie and makes a picture', async ({
  device,
}) => {
  const { host, guests } = await room.startedMatch(device, ['Mia'], {
    hands: ['1 2 3 4'],
    guestOptions: { userAgent: 'MicroMessenger' },
  });
  const [mia] = guests;
  await room.answerRight(mia);
  await room.expectStatus(mia, /^Correct/);
  await room.answerRight(host);
  await button(host, 'Results').click();
  await mia.reload();
  const faces = (page) =>
    page
      .getByRole('list', { name: 'Results' })
      .locator('.avatar')
      .evaluateAll((all) => all.map((face) => [face.dataset.initial, face.style.backgroundColor]));
  for (const page of [host, mia]) {
    await expect(heading(page, 'Mia wins')).toBeVisible();
    await expect(
      page.getByText(/^Level on points: Mia was [\d.]+ seconds? quicker\.$/),
    ).toBeVisible();
  }
  const [first, second] = await faces(host);
  expect([first[0], second[0], first[1] === second[1]]).toEqual(['M', 'H', false]);
  expect(await faces(mia)).toEqual([first, second]);

  expect(readFileSync(await downloaded(host, 'Share'), 'latin1')).toMatch(/^.PNG/);
  await host.evaluate(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files }) => void (window.shared = files[0].type);
  });
  await button(host, 'Share').click();
  expect(await host.evaluate(() => window.shared)).toBe('image/png');
  await button(mia, 'Share').click();
  await expect(mia.getByRole('img', { name: 'Mia wins' })).toHaveJSProperty('naturalWidth', 1080);
});

test('the projector has a dot a player, and the wall whole headings and equal tracks', async ({
  device,
}) => {
  const host = await device('#/host');
  const code = await room.createRoom(host, {
    projector: true,
    hands: ['2 4 6 8'],
    options: { Time: '5 min' },
  });
  const crowd = await addBotKit(await device('health'));
  await crowd.evaluate((args) => window.kit.addBots(...args), ['relay', code, PUPILS]);
  await expect(host.getByText('40 connected')).toBeVisible();
  await button(host, 'Start').click();
  await crowd.evaluate(() => {
    const answers = ['8*6/(4-2)', '8*6/(4-2)', '2*6+4+8', '(2+6)*4-8', '2+4+6+8'];
    return Promise.all(window.bots.slice(5).map((bot, index) => bot.answer(1, answers[index % 5])));
  });
  await expect(host.locator('.dots i')).toHaveCount(40);
  await expect(host.locator('.dots .lit')).toHaveCount(28);
  const atEverySize = async (check) => {
    for (const [width, height] of [
      [1920, 1080],
      [1024, 768],
      [568, 320],
    ]) {
      await host.setViewportSize({ width, height });
      await expect(() => check(width)).toPass({ timeout: 5_000 });
      await expectNoScroll(host);
    }
  };
  await atEverySize(async (width) => {
    const [title, cards, count] = await Promise.all(
      [
        host.getByRole('banner'),
        host.getByRole('group', { name: 'Cards' }),
        host.getByText('28 of 40'),
      ].map((each) => each.boundingBox()),
    );
    expect(cards.width).toBeGreaterThan(0.55 * width);
    expect(cards.y).toBeGreaterThanOrEqual(title.y + title.height);
    expect(cards.y + cards.height).toBeLessThanOrEqual(count.y);
  });

  await button(host, 'End round').click();
  await expect(heading(host, /made/)).toHaveCount(3);
  await atEverySize(async () => {
    const lines = await host
      .locator('.wall h2, .wall h3')
      .evaluateAll((all) =>
        all.map((each) =>
          Math.round(each.offsetHeight / parseFloat(getComputedStyle(each).lineHeight)),
        ),
      );
    expect(new Set(lines)).toEqual(new Set([1]));
    const tracks = await host
      .locator('.wall .bar')
      .evaluateAll((all) => all.map((bar) => bar.offsetWidth));
    expect(tracks).toEqual(Array(3).fill(tracks[0]));
  });
});
