import { search } from '../../src/games/2048/coach/search.ts';
import { circle, expectBoard, figure, readBoard } from '../support/board.ts';
import { termsOf } from '../support/coach.ts';
import { button, expect, expectNoScroll, test } from '../support/fixtures.ts';
import { KEY_OF } from '../support/games.ts';
import * as room from '../support/room.ts';

const SMALL = { viewport: { width: 320, height: 568 } };
const scoreOf = (page) => figure(page, 'Score').textContent();
const rivalScore = (page, name) =>
  page
    .getByRole('list', { name: 'Nearest rivals' })
    .getByRole('listitem')
    .filter({ hasText: name })
    .locator('b');

async function startRace(host, guests) {
  await button(host, 'Start').click();
  for (const page of guests) await expect(page.getByRole('grid', { name: 'Board' })).toBeVisible();
}

test('a family switches to a race, and a reload or a dropped link loses no move', async ({
  device,
}) => {
  const { host, guests } = await room.startedMatch(device, ['Jo', 'Sam'], {
    guestOptions: { ...SMALL, init: room.withoutWebRtc },
  });
  const [jo, sam] = guests;
  await room.manage(host, 'End match', 'End match');
  await button(host, 'Change the game').click();
  await button(host, '2048 race').click();
  await button(host, '5 min').click();
  await button(host, 'Done').click();
  await expect(jo.getByText('Highest score in 5 min')).toBeVisible();
  await startRace(host, [host, jo, sam]);
  await expectBoard(jo, await readBoard(host));
  await expect(jo.getByRole('button', { name: /Undo|Hint/ })).toHaveCount(0);
  await expectNoScroll(jo);

  await Promise.all([circle(host, 12), circle(sam, 12), circle(jo, 24)]);
  await expectBoard(sam, await readBoard(host));
  await expect(figure(jo, 'Place')).toHaveText('1 / 3');
  const heard = await scoreOf(jo);
  await expect(rivalScore(sam, 'Jo')).toHaveText(heard);

  // Jo plays on with no link, and reloads before the host has heard of it.
  let linked = false;
  await jo.routeWebSocket(/relay/, (socket) =>
    linked ? socket.connectToServer() : socket.close(),
  );
  await jo.reload();
  await expect(jo.getByRole('status')).toContainText('Reconnecting');
  await circle(jo, 20);
  const [board, score] = [await readBoard(jo), await scoreOf(jo)];
  await jo.reload();
  await expectBoard(jo, board);
  expect(score).not.toBe(heard);
  await expect(rivalScore(host, 'Jo')).toHaveText(heard);
  linked = true;
  await expect(rivalScore(host, 'Jo')).toHaveText(score);

  const [hostBoard, tied] = [await readBoard(host), await scoreOf(host)];
  await host.reload();
  await expectBoard(host, hostBoard);
  await room.manage(host, 'End race', 'End race');
  await room.expectScores(jo, { Jo: score, Hal: tied, Sam: tied });
  await room.expectStatus(jo, new RegExp(`^Finished.*You scored ${score}`));

  await button(host, 'TOP10').click();
  const rows = host.getByRole('table', { name: 'TOP10' }).locator('tbody tr');
  await expect(rows.first()).toContainText(new RegExp(`Jo\\s*${score}`));
  await host.getByLabel('Game').selectOption({ index: 0 });
  await expect(rows).toHaveCount(0);
});

test('the projector shows the leaders live, and the first to the tile wins', async ({ device }) => {
  const host = await device('#/host', { viewport: { width: 1024, height: 768 } });
  for (const name of ['2048 race', 'First to a tile', '128']) await button(host, name).click();
  const code = await room.createRoom(host, { projector: true });
  const [jo, sam] = await Promise.all(
    ['Jo', 'Sam'].map(async (name) => room.join(await device(`#/join/${code}`), name)),
  );
  await startRace(host, [jo, sam]);
  await circle(sam, 12);
  const leader = host.getByRole('list', { name: 'Leaders' }).getByRole('listitem').first();
  await expect(leader).toContainText(new RegExp(`Sam\\s*${await scoreOf(sam)}`));
  await expectNoScroll(host);

  for (let board; (board = await readBoard(jo)).length > 0 && !board.includes(128);)
    await jo.keyboard.press(KEY_OF[search(board, termsOf(), 500)[0].direction[0]]);
  await room.expectStatus(jo, /You were first to 128/);
  await button(host, 'Results').click();
  await expect(sam.getByRole('list', { name: 'Results' })).toContainText(/Jo\s*First, in/);
});
