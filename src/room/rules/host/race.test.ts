import { expect, test } from 'vitest';
import { playGreedily } from '../../../../tests/support/games.ts';
import { accountIn, csvOf, summariesOf } from '../../../../tests/support/reports.ts';
import { seededRandom } from '../../../core/random.ts';
import { race, raceStart } from '../../../games/2048/rules/race.ts';
import { Timeline } from '../../../games/2048/rules/timeline.ts';
import { Guest } from '../guest/guest.ts';
import { newTicket } from '../guest/ticket.ts';
import { playerNamed } from '../../../../tests/support/player-named.ts';
import { top10 } from '../../../matches/rules/top10.ts';
import { newRoom } from '../state.ts';
import { Host } from './host.ts';

const games = new Map([[race.id, race]]);

/** Two guests, just after the countdown. Each message takes `delayMs` to reach the host. */
function startRace(settings, delayMs = 0) {
  const setup = { game: race.id, projector: false, autoNext: true, classId: 'default' };
  const room = newRoom('12345678', { ...setup, settings: { ...race.defaults, ...settings } });
  const host = new Host(room, games, seededRandom(3), 0);
  const guests = ['Ann', 'Bo'].map(
    (name, connection) =>
      new Guest(
        newTicket(room.code, playerNamed(name), String(connection).repeat(16), 'join', 'device01'),
        games,
      ),
  );
  const it = { room, guests, now: 0, offline: new Set(), flying: [], acts: 0 };
  it.send = (connection, messages) => {
    for (const message of it.offline.has(connection) ? [] : messages) {
      it.acts += message.type === 'act';
      it.flying.push({ connection, data: JSON.stringify(message), due: it.now + delayMs });
    }
  };
  const handle = (event) => {
    for (const { connection, message } of host.handle(event, it.now).send)
      if (!it.offline.has(connection))
        it.send(connection, guests[connection].receive(JSON.stringify(message), it.now));
  };
  it.connect = (connection) => {
    it.offline.delete(connection);
    handle({ type: 'linked', connection, kind: 'direct' });
    it.send(connection, guests[connection].linked(it.now));
  };
  it.wait = (ms) => {
    for (const end = it.now + ms; it.now < end;) {
      it.now += 50;
      guests.forEach((guest, connection) => it.send(connection, guest.tick(it.now)));
      while (it.flying[0]?.due <= it.now) handle({ type: 'received', ...it.flying.shift() });
      handle({ type: 'tick' });
    }
  };
  it.play = (connection, letters, paceMs = 0) => {
    for (const letter of letters) {
      it.send(connection, guests[connection].act(letter, it.now));
      it.wait(paceMs);
    }
  };
  it.command = (command) => handle({ type: 'command', command });
  guests.forEach((_, connection) => it.connect(connection));
  it.wait(1_000);
  it.command({ type: 'start' });
  it.wait(3_000);
  it.round = room.match.rounds[0];
  it.game = playGreedily(raceStart(it.round.deal));
  it.scoreAt = (moves) => new Timeline(it.game, it.game.letters, moves).position.score;
  it.points = () => it.round.turns.map(({ outcome }) => outcome?.points);
  return it;
}

test('moves travel in batches, and the host works out the score from them', () => {
  const it = startRace({ minutes: 1 });
  it.play(0, it.game.letters.slice(0, 80), 100);
  expect(it.acts).toBeLessThanOrEqual(21);
  const forged = {
    type: 'act',
    round: it.round.id,
    from: 0,
    actions: [[1, { score: 99_999 }]],
    score: 99_999,
  };
  it.send(1, [forged]);
  it.wait(53_000);
  expect(it.points()).toEqual([it.scoreAt(80), 0]);
});

test('a player who drops off catches up in one message, and the race waits for them', () => {
  const it = startRace({ minutes: 3 });
  it.offline.add(1);
  it.play(1, it.game.letters.slice(0, 150), 300);
  it.play(0, it.game.letters);
  it.wait(2_000);
  expect(it.points()).toEqual([it.game.position.score, undefined]);
  it.acts = 0;
  it.connect(1);
  it.wait(500);
  expect([it.acts, it.round.turns[1].progress.score]).toEqual([1, it.scoreAt(150)]);
});

test('moves made in time count when they arrive after the race, and later ones don’t', () => {
  const it = startRace({ minutes: 1 });
  it.play(1, it.game.letters.slice(0, 30), 100);
  it.wait(500);
  it.offline.add(1);
  it.play(1, it.game.letters.slice(30, 100), 1_000);
  expect(it.points()).toEqual([0, it.scoreAt(30)]);
  it.connect(1);
  it.wait(500);
  expect([it.points(), it.guests[1].ticket.unsent]).toEqual([[0, it.scoreAt(30 + 57)], []]);
});

test('whoever reached the tile first wins, even if their moves arrive last', () => {
  const it = startRace({ goal: 'tile', tile: 128 });
  const { letters } = playGreedily(it.game, ({ board }) => board.includes(128));
  it.offline.add(1);
  it.play(1, letters, 50);
  it.play(0, letters, 50);
  it.wait(2_000);
  expect(it.round.turns.map(({ outcome }) => outcome.wins)).toEqual([true, undefined]);
  it.connect(1);
  it.wait(1_000);
  expect(it.round.turns.map(({ outcome }) => outcome.wins)).toEqual([undefined, true]);
  expect(it.guests[0].ticket.view.room.standings[0].name).toBe('Bo');
});

test('a move in the last moment counts over a slow link', () => {
  const it = startRace({ minutes: 1 }, 650);
  it.wait(60_000 - 40 * 50);
  it.play(0, it.game.letters.slice(0, 40), 50);
  it.wait(1_000);
  expect(it.round.turns[0].progress.moves).toBe(40);
});

test('the first to the tile wins, and its TOP10 goes by time', async () => {
  const it = startRace({ goal: 'tile', tile: 128 });
  const { letters } = playGreedily(it.game, ({ board }) => board.includes(128));
  it.play(1, letters.slice(0, -1));
  it.play(0, letters, 100);
  it.wait(1_300);
  const { phase, standings } = it.guests[1].ticket.view.room;
  expect([phase, ...standings.map(({ name }) => name)]).toEqual(['reveal', 'Ann', 'Bo']);

  const report = accountIn(it.room);
  const matches = summariesOf(report);
  const { rows } = top10(matches, race.ranking(it.room.setup.settings));
  expect(rows).toMatchObject([{ name: 'Ann', result: it.round.turns[0].outcome.timeMs }]);
  expect(top10(matches, race.ranking(race.defaults)).rows).toEqual([]);
  const csv = await csvOf(report);
  expect(csv.split('\r\n')[1]).toMatch(new RegExp(`^"Ann",${it.scoreAt(letters.length)},128,`));
  expect(csv.split('\r\n').map((row) => row.endsWith('"Winner"'))).toEqual([
    false,
    true,
    false,
    false,
  ]);
});

test('playing on through a pause gains no time, and only one player can be first', () => {
  const it = startRace({ goal: 'tile', tile: 128 });
  const { letters } = playGreedily(it.game, ({ board }) => board.includes(128));
  it.offline = new Set([0, 1]);
  it.command({ type: 'pause', paused: true });
  it.play(1, letters, 100);
  it.play(0, letters, 100);
  it.connect(0);
  it.connect(1);
  it.wait(3_000);
  expect(it.guests.map((guest) => guest.isAhead(it.now))).toEqual([true, true]);

  it.command({ type: 'pause', paused: false });
  it.wait(letters.length * 100 + 2_000);
  const [ann, bo] = it.round.turns.map(({ outcome }) => outcome);
  expect([ann.wins, bo.wins]).toEqual([undefined, true]);
  expect(Math.abs(bo.timeMs - letters.length * 100)).toBeLessThan(1_500);
});

test('a race that is ended before anyone has moved counts for nobody', () => {
  const it = startRace({});
  it.command({ type: 'end-round' });
  expect([it.room.match.phase, accountIn(it.room).rounds]).toEqual(['final', []]);
});
