import { button, expect, newTab, test } from '../support/fixtures.ts';
import * as room from '../support/room.ts';
import { doubleTap, placeOf } from '../support/taps.ts';

async function askForSeat(device, code, name) {
  const page = await room.askToJoin(await device(`#/join/${code}`), name);
  await button(page, 'That’s me: ask for my seat').click();
  return page;
}

test('a relayed guest’s answer counts through a server’s outage, while the others have answered', async ({
  device,
  server,
}) => {
  const {
    host,
    guests: [direct],
    code,
  } = await room.startedMatch(device, ['Jo']);
  const relayed = await room.join(
    await device(`#/join/${code}`, { init: room.withoutWebRtc }),
    'Ray',
  );
  await expect((await room.manage(host)).getByText(/^direct/)).toBeVisible();
  await host.keyboard.press('Escape');
  for (const page of [host, direct]) await room.answerRight(page);
  await button(relayed, 'Type').click();
  await server.stop();
  await room.answerRight(relayed);
  await expect(host.getByText('Waiting for Ray to reconnect.')).toBeVisible();
  await server.start();
  await room.expectStatus(relayed, /^Correct \+1/);
  await room.expectScores(direct, { Hal: '1', Jo: '1', Ray: '1' });
});

test('a half-made answer outlives a reload, tapped or typed, but not its round', async ({
  device,
}) => {
  const {
    host,
    guests: [jo],
  } = await room.startedMatch(device, ['Jo']);
  for (const name of ['1', 'Plus', '2']) await button(jo, name).click();
  await jo.reload();
  await expect(room.cardButtons(jo)).toHaveCount(3);
  await room.manage(host, 'End round');
  await button(host, 'Next').click();
  for (const page of [jo, host]) {
    expect(await room.cardsOn(page)).toEqual([2, 3, 4, 6]);
    await button(page, 'Type').click();
    const field = page.getByRole('textbox', { name: 'Your answer' });
    await field.fill('6*4');
    await page.reload();
    await expect(field).toHaveValue(/^6.4$/);
  }
});

test('a seat request takes no tap meant for the game, and stays until it is answered', async ({
  device,
}) => {
  const {
    host,
    guests: [jo],
    code,
  } = await room.startedMatch(device, ['Jo']);
  await host.setViewportSize({ width: 375, height: 667 });
  const last = room.cardButtons(host).last();
  const place = await placeOf(last);
  const other = await askForSeat(device, code, 'Jo');
  const request = host.getByRole('region', { name: 'Seat request' });
  await expect(request).toContainText('It is in use.');
  expect(await placeOf(last)).toEqual(place);
  for (const name of ['1', 'Times', '2', 'Times', '3', 'Times']) await button(host, name).click();
  await doubleTap(button(host, '4'));
  await room.expectStatus(host, /^Correct/);
  await room.answerRight(jo);
  await button(host, 'Next').click();
  await button(request, 'Refuse').click();
  await expect(other.getByRole('alert')).toContainText('didn’t give you that seat');

  await room.manage(host, 'End match', 'End match');
  await button(host, 'Change the game').click();
  await button(host, '2048 race').click();
  await button(host, 'Done').click();
  await button(host, 'Start').click();
  await host.getByRole('grid').waitFor();
  await button(other, 'Join').click();
  await button(other, 'That’s me: ask for my seat').click();
  await button(request, 'Give the seat').click();
  await other.getByRole('grid').waitFor();
  await expect(jo.getByRole('alert')).toContainText('Your seat is now in use');
  await expect(jo.getByRole('table')).toHaveCount(0);
  await expect(jo.getByText(/wins?\b/)).toBeHidden();
});

test('a closed room says so to a former guest and a newcomer, after a server’s restart too', async ({
  device,
  server,
}) => {
  const host = await device('#/host');
  const code = await room.createRoom(host);
  const [jo, al] = await Promise.all(
    ['Jo', 'Al'].map(async (name) => room.join(await device(`#/join/${code}`), name)),
  );
  await al.goto('about:blank');
  await room.manage(host, 'Close room', 'Close room');
  await expect(jo.getByRole('alert')).toHaveText('The host has closed the room.');
  const newcomer = await device(`#/join/${code}`);
  await expect(newcomer.getByRole('alert')).toHaveText('The host has closed the room.');
  await expect(newcomer.getByRole('textbox', { name: 'Room code' })).toBeEditable();
  // The room may close between the look-up and the knock.
  const justTooLate = await device(`#/join/${code}`, {
    prepare: (page) =>
      page.route('**/lookup*', (route) => route.fulfill({ json: { room: 'open' } }), { times: 1 }),
  });
  await expect(justTooLate.getByRole('alert')).toHaveText('The host has closed the room.');

  await server.stop();
  await server.start();
  const again = await newTab(jo, `#/join/${code}`);
  await expect(again.getByRole('alert')).toHaveText('The host has closed the room.');
  await al.goto(`${server.url}#/join/${code}`);
  await expect(al.getByRole('alert')).toContainText('This room is not open.');
  await expect(al.getByText(/You’re in|Waiting for the host/)).toBeHidden();
});

test('an open TOP10 follows the rounds, names its game, and says when the host is away', async ({
  device,
}) => {
  const {
    host,
    guests: [jo, al],
  } = await room.startedMatch(device, ['Jo', 'Al'], { projector: true });
  await room.answerRight(jo);
  for (const page of [host, jo]) await button(page, 'TOP10').click();
  await expect(jo.getByRole('heading', { name: 'Game: 24' })).toBeVisible();
  await room.answerWrong(al);
  for (const page of [host, jo])
    await expect(page.getByRole('dialog').getByRole('row', { name: /^1 Jo 1/ })).toBeVisible();
  await host.close();
  await button(al, 'TOP10').click();
  await expect(al.getByRole('dialog')).toContainText('can’t be reached just now');
});

test('pupils are told of a skip, Results takes a double tap, and X changes no game', async ({
  device,
}) => {
  const {
    host,
    guests: [jo],
  } = await room.startedMatch(device, ['Jo', 'Al'], {
    projector: true,
    hands: ['1 2 3 4', '2 3 4 6'],
  });
  await room.answerRight(jo);
  await expect(host.getByText('1 of 2 solved')).toBeVisible();
  await button(host, 'Skip').click();
  await button(host.getByRole('dialog'), 'Skip').click();
  await expect(jo.getByText('The host skipped the last round')).toBeVisible();
  await room.answerRight(jo);
  await room.expectStatus(jo, /^Correct/);
  await button(host, 'End round').click();
  await doubleTap(button(host, 'Results'));
  await button(host, 'Change the game').click();
  await button(host, '2048 race').click();
  await button(host.getByRole('dialog'), 'Close').click();
  await button(host, 'Rematch').click();
  expect(await room.cardsOn(jo)).toEqual([1, 2, 3, 4]);
});
