import { button, expect, newTab, test } from '../support/fixtures.ts';
import * as room from '../support/room.ts';
import { staticHost } from '../support/static-host.ts';

/** Lets a test swallow what the page sends, as a link that has silently died would. */
const mutable = () => {
  const { send } = RTCDataChannel.prototype;
  RTCDataChannel.prototype.send = function (data) {
    if (!window.muted?.test(data)) send.call(this, data);
  };
};

async function crash(page) {
  const session = await page.context().newCDPSession(page);
  await Promise.all([
    page.waitForEvent('crash'),
    void session.send('Page.crash').catch(() => undefined),
  ]);
}

test('a guest gets the same seat after a reload, by opening the app, and by typing the code', async ({
  device,
}) => {
  const {
    host,
    guests: [jo],
    code,
  } = await room.startedMatch(device, ['Jo']);
  await room.answerRight(jo);
  await room.expectStatus(jo, /^Correct/);
  await jo.reload();
  await room.expectStatus(jo, /^Correct \+1/);

  await crash(jo);
  const reopened = await newTab(jo, '');
  await room.expectStatus(reopened, /^Correct \+1 .* = 24$/);
  expect(
    Math.abs((await room.secondsLeft(reopened)) - (await room.secondsLeft(host))),
  ).toBeLessThanOrEqual(2);

  const typed = await newTab(reopened, '#/join');
  await reopened.close();
  await typed.getByRole('textbox', { name: 'Room code' }).fill(code);
  await button(typed, 'Join').click();
  await room.expectStatus(typed, /^Correct \+1/);
  await room.answerWrong(host);
  await room.expectScores(typed, { Jo: '1', Hal: '−1' });
});

test('the host can end a round that waits for a guest who vanished, and give their seat to another device', async ({
  device,
}) => {
  const {
    host,
    guests: [jo],
    code,
  } = await room.startedMatch(device, ['Jo']);
  await room.answerRight(jo);
  await room.answerRight(host);
  await button(host, 'Next').click();
  await room.cardsOn(jo);
  await crash(jo);
  await room.answerRight(host);
  await expect(host.getByText('Waiting for Jo to reconnect.')).toBeVisible();
  await button(host, 'End round').click();
  await expect(host.getByRole('row', { name: /Jo · away/ })).toBeVisible();

  const other = await room.askToJoin(await device(`#/join/${code}`), 'jo');
  await button(other, 'That’s me: ask for my seat').click();
  await button(host, 'Refuse').click();
  await expect(other.getByRole('alert')).toContainText('didn’t give you that seat');
  await button(other, 'Join').click();
  await button(other, 'That’s me: ask for my seat').click();
  await button(host, 'Give the seat').click();
  await room.expectScores(other, { Hal: '2', Jo: '1' });

  await button(host, 'Next').click();
  const late = await room.join(await device(`#/join/${code}`), 'Late');
  expect(await room.cardsOn(late)).toEqual([3, 3, 8, 8]);
  expect(
    Math.abs((await room.secondsLeft(late)) - (await room.secondsLeft(host))),
  ).toBeLessThanOrEqual(2);
});

test('an answer lost in flight counts once, even when it gets there after its round', async ({
  device,
}) => {
  const {
    host,
    guests: [jo],
  } = await room.startedMatch(device, ['Jo'], { guestOptions: { init: mutable } });
  await jo.evaluate(() => (window.muted = /"act"/));
  await room.answerRight(jo);
  await room.expectStatus(jo, /Waiting for the host to judge/);
  await jo.reload();
  await room.expectStatus(jo, /^Correct \+1 .* = 24$/);
  await room.answerRight(host);
  await button(host, 'Next').click();

  await jo.evaluate(() => (window.muted = /"act"/));
  await room.answerRight(jo);
  await room.manage(host, 'End round');
  await room.expectScores(host, { Jo: '1', Hal: '1' });
  await button(host, 'Next').click();
  await expect(room.cardButtons(jo)).toHaveText(['3', '3', '8', '8']);
  await jo.evaluate(() => (window.muted = null));
  await room.expectStatus(jo, /Your answer to round 2 has arrived, and scored/);
  await button(host, 'TOP10').click();
  await expect(host.getByRole('row', { name: /^1 Jo 2 2 100%/ })).toBeVisible();
});

test('the room outlives the host’s reload, sleep and crash, and the TOP10 counts each round once', async ({
  device,
}) => {
  const {
    host,
    guests: [jo],
    code,
  } = await room.startedMatch(device, ['Jo']);
  await room.answerRight(jo);
  await room.answerRight(host);
  await room.expectScores(jo, { Jo: '1', Hal: '1' });
  await host.reload();
  await button(host, 'Next').click();
  await expect(room.cardButtons(jo)).toHaveText(['2', '3', '4', '6']);

  // A page held in the debugger runs nothing, like one whose phone has switched app.
  const before = await room.secondsLeft(jo);
  const session = await host.context().newCDPSession(host);
  await session.send('Debugger.enable');
  await session.send('Debugger.pause');
  await room.expectStatus(jo, /Waiting for the host/);
  const asleepUntil = Date.now() + 5_000;
  await expect.poll(Date.now).toBeGreaterThan(asleepUntil);
  await session.send('Debugger.resume');
  await room.expectStatus(jo, /Make 24/);
  expect(await room.secondsLeft(jo)).toBeGreaterThan(before - 6);

  await crash(host);
  await room.expectStatus(jo, /Waiting for the host/);
  await room.answerRight(jo);
  const again = await newTab(host, '');
  await room.expectStatus(jo, /^Correct/);
  await room.answerWrong(again);
  await room.expectScores(jo, { Jo: '2', Hal: '0' });

  const second = await newTab(again, '#/host');
  await expect(second.getByRole('alert')).toHaveText('This room is open in another tab.');
  await second.evaluate(() => (location.hash = '#/top10'));
  await expect(second.getByRole('row', { name: /^1 Jo 2 2 100%/ })).toBeVisible();
  await expect((await room.manage(again)).getByLabel('Room code')).toHaveText(
    code.replace(/..../, '$& '),
  );
  await button(again, 'Close room').click();
  await button(again, 'Close room').last().click();
  await expect(jo.getByRole('alert')).toHaveText('The host has closed the room.');
  await room.expectScores(jo, { Jo: '2', Hal: '0' });
});

test('when the host never returns, guests are told and keep the standings', async ({ device }) => {
  const init = () => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + (window.skipped ?? 0);
  };
  const {
    host,
    guests: [jo],
    code,
  } = await room.startedMatch(device, ['Jo'], { guestOptions: { init } });
  await room.answerRight(jo);
  await room.answerWrong(host);
  await room.expectScores(jo, { Jo: '1', Hal: '−1' });
  await host.close();
  const newcomer = await room.askToJoin(await device(`#/join/${code}`), 'Al');
  await expect(newcomer.getByText('The host is away')).toBeVisible();
  await expect(async () => {
    await jo.evaluate(() => (window.skipped = (window.skipped ?? 0) + 601_000));
    await expect(jo.getByRole('alert')).toHaveText('The host hasn’t come back.', {
      timeout: 1_000,
    });
  }).toPass();
  await room.expectScores(jo, { Jo: '1', Hal: '−1' });
});

test('direct play goes on while the server is down, and the relay and joins recover after it', async ({
  device,
  server,
}) => {
  const {
    host,
    guests: [jo],
    code,
  } = await room.startedMatch(device, ['Jo']);
  const relayed = await room.join(
    await device(`#/join/${code}`, { init: room.withoutWebRtc }),
    'Ray',
  );
  await expect((await room.manage(host)).getByText(/^direct/)).toBeVisible();
  await expect(host.getByText(/^relayed · \w+ · \d+ ms/)).toBeVisible();
  for (const page of [jo, relayed]) await button(page, 'Type').click();
  await server.stop();
  await room.answerRight(jo);
  await room.expectStatus(jo, /^Correct/);
  await room.answerRight(relayed);
  await room.expectStatus(relayed, /Reconnecting/);
  await server.start();
  await room.expectStatus(relayed, /^Correct/);
  await room.join(await device(`#/join/${code}`), 'New');
});

test('with mixed links, a server that is down across the deadline costs nobody a point', async ({
  device,
  server,
}) => {
  const host = await device('#/host');
  const code = await room.createRoom(host, {
    projector: true,
    hands: ['1 2 3 4', '2 3 4 6'],
    options: { Time: '15 s' },
  });
  const guests = await Promise.all(
    [['Dee'], ['Ray', room.withoutWebRtc], ['Rex', room.withoutWebRtc]].map(async ([name, init]) =>
      room.join(await device(`#/join/${code}`, { init }), name),
    ),
  );
  await button(host, 'Start').click();
  for (const guest of guests) await button(guest, 'Type').click();
  await server.stop();
  await Promise.all(guests.map(room.answerRight));
  await room.expectStatus(guests[1], /waiting to be sent/);
  await expect(host.getByText('1 of 3 solved')).toBeVisible();
  await expect(button(host, 'Next')).toBeVisible({ timeout: 20_000 });
  await server.start();
  for (const guest of guests) await room.expectStatus(guest, /^Correct \+1/);
  await expect(host.getByText('3 of 3 solved')).toBeVisible();
});

test('when nobody can reach the host its screen says so, and the match waits to be told to go on', async ({
  device,
  server,
}) => {
  const {
    host,
    guests: [ray],
  } = await room.startedMatch(device, ['Ray'], { guestOptions: { init: room.withoutWebRtc } });
  await server.stop();
  await expect(host.getByText('No player can reach this device')).toBeVisible();
  // The host's clock goes back to when Ray was last heard, a moment after the notice.
  await expect
    .poll(async () => (await room.secondsLeft(host)) - (await room.secondsLeft(ray)))
    .toBeGreaterThan(2);
  const stood = await room.secondsLeft(host);
  await expect.poll(() => room.secondsLeft(ray)).toBeLessThan(stood - 7);
  expect(await room.secondsLeft(host)).toBe(stood);
  await button(host, 'Go on').click();
  await expect.poll(() => room.secondsLeft(host)).toBeLessThan(stood);
});

test('a refusal gives way when the room is unlocked, and a closed room says what to do', async ({
  device,
}) => {
  const {
    host,
    guests: [jo],
    code,
  } = await room.startedMatch(device, ['Jo']);
  const lock = (await room.manage(host)).getByLabel('Lock the room');
  await lock.check();
  const late = await room.askToJoin(await device(`#/join/${code}`), 'Late');
  await expect(late.getByRole('alert')).toContainText('locked');
  await lock.uncheck();
  await expect(late.getByRole('alert')).toHaveCount(0);
  await lock.check();
  await button(late, 'Join').click();
  await expect(late.getByRole('alert')).toContainText('locked');
  await button(host, 'Close room').click();
  await button(host, 'Close room').last().click();
  for (const page of [jo, late]) {
    await expect(page.getByRole('alert')).toHaveText('The host has closed the room.');
    await expect(page.getByText('ask the host for a new link')).toBeVisible();
  }
  await expect(jo.getByRole('table')).toHaveCount(0);
  await expect((await device('#/join/12345678')).getByRole('alert')).toContainText(
    'no longer open. Ask the host',
  );
});

test('on a static host, nothing goes to another site until Join is pressed', async ({
  device,
  server,
}) => {
  const site = await staticHost('dist', { signalling: { url: server.url } });
  const init = () => {
    window.calls = [];
    for (const name of ['WebSocket', 'RTCPeerConnection'])
      window[name] = new Proxy(window[name], {
        construct(target, args) {
          window.calls.push(name);
          return new target(...args);
        },
      });
  };
  try {
    const code = await room.createRoom(await device('#/host'));
    const asked = [];
    const prepare = (page) => page.on('request', (request) => asked.push(request.url()));
    const jo = await device(`#/join/${code}`, { url: site.url, init, prepare });
    await jo.waitForLoadState('networkidle');
    expect(asked.filter((url) => url.endsWith('config.json'))).toHaveLength(1);
    expect(await jo.evaluate(() => window.calls)).toEqual([]);
    await room.askToJoin(jo, 'Jo');
    await expect.poll(() => jo.evaluate(() => window.calls)).toContain('WebSocket');
  } finally {
    site.stop();
  }
});

test('the connection check tells what works', async ({ device, server }) => {
  const page = await device('#/check');
  await expect(page.getByRole('alert')).toContainText('Rooms will work. If the Wi-Fi');
  await expect(
    (await device('#/check', { init: room.withoutWebRtc })).getByRole('alert'),
  ).toContainText('through the relay');
  await server.stop();
  await button(page, 'Check again').click();
  await expect(page.getByRole('alert')).toContainText('the server can’t be reached');
});
