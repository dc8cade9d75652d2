import { expect, test } from 'vitest';
import { makeSecret } from '../../core/codes.ts';
import { randomBelow, seededRandom } from '../../core/random.ts';
import { isOverdue } from '../../core/time/clock.ts';
import { levelIn } from '../../games/twenty-four/rules/answer/progress.ts';
import { CLASSIC } from '../../games/twenty-four/rules/hands/settings.ts';
import { judge, solve } from '../../games/twenty-four/rules/index.ts';
import { taskOf } from '../../games/twenty-four/rules/hands/round.ts';
import { twentyFour } from '../../games/twenty-four/rules/room/game.ts';
import { LEVELS } from '../../games/twenty-four/rules/hands/level-names.ts';
import { Guest } from './guest/guest.ts';
import { newTicket } from './guest/ticket.ts';
import { playerNamed } from '../../../tests/support/player-named.ts';
import { Host } from './host/host.ts';
import { newRoom } from './state.ts';

const games = new Map([['24', twentyFour]]);
const STEP_MS = 250;
const POINTS = { correct: 1, wrong: -1, timeout: 0 };
const HANDS = [
  [1, 2, 3, 4],
  [2, 2, 2, 3],
  [1, 1, 4, 6],
];

/** One match over links that delay, reorder, duplicate and drop, with everyone restarting. */
function simulate(seed, totals, mixed) {
  const random = seededRandom(seed);
  const chance = (share) => stormy && random() < share;
  const setup = {
    game: '24',
    settings: {
      ...CLASSIC,
      seconds: 15,
      ...(mixed ? { rounds: 3, ownLevels: true } : { hands: HANDS }),
    },
    projector: false,
    autoNext: true,
    classId: 'default',
  };
  let [now, stormy, nextLine, hostSkew, hostBackAt, inFlight] = [0, true, 1, 0, 0, []];
  let host = new Host(newRoom('12345678', setup), games, random, 0);
  let disk = JSON.stringify(host.room);
  const players = ['Ann', 'Bo', 'Cy'].map((name) => ({
    guest: new Guest(
      newTicket('12345678', playerNamed(name), makeSecret(random), 'join', 'device01'),
      games,
    ),
    connection: null,
    backAt: 0,
    skew: randomBelow(1e9, random),
    level: LEVELS[randomBelow(LEVELS.length, random)],
    meant: new Map(),
    told: new Map(),
  }));

  const carry = (message, deliver) => {
    const text = JSON.stringify(message);
    const copies = chance(0.1) ? 0 : chance(0.1) ? 2 : 1;
    for (let copy = 0; copy < copies; copy++)
      inFlight.push({ at: now + (chance(0.3) ? random() * 2_000 : 0), run: () => deliver(text) });
  };
  const toHost = ({ connection }, messages) =>
    messages.forEach((message) =>
      carry(message, (data) => tellHost({ type: 'received', connection, data })),
    );
  const tellHost = (event) => {
    if (!host) return;
    const { changed, send } = host.handle(event, now + hostSkew);
    if (changed) disk = JSON.stringify(host.room);
    for (const { connection, message } of send) {
      if (message.view?.room.phase === 'round' || message.type === 'update') {
        const { you, ...others } = message.view ?? message;
        expect(JSON.stringify(others), 'a solution left the host').not.toMatch(/[×÷+−]/);
        expect(you.id).toBe(host.connections.get(connection).seat);
      }
      carry(message, (text) => {
        const player = players.find((each) => each.connection === connection);
        if (player) toHost(player, player.guest.receive(text, now + player.skew));
      });
    }
  };

  const act = (player) => {
    const { guest } = player;
    const { view } = guest.ticket;
    if (player.connection === null && now >= player.backAt && host) {
      const kind = random() < 0.5 ? 'direct' : 'relay';
      tellHost({ type: 'linked', connection: (player.connection = nextLine++), kind });
      toHost(player, guest.linked(now + player.skew));
    }
    if (guest.isSilent(now + player.skew)) player.connection = null;
    toHost(player, guest.tick(now + player.skew));
    if (view?.you.level?.mayChoose && !view.you.level.isChosen && !guest.ticket.level)
      toHost(player, guest.chooseLevel(player.level, now + player.skew));
    view?.you.verdicts.forEach(
      (verdict, round) =>
        POINTS[verdict] && !player.told.has(round) && player.told.set(round, verdict),
    );
    if (
      view?.room.phase === 'round' &&
      view.you.turn &&
      !view.you.turn.outcome &&
      guest.awaitedRounds.length === 0 &&
      guest.offsetMs !== null &&
      !(guest.ticket.level && view.you.level.isLate) &&
      random() < 0.08
    ) {
      const { cards } = taskOf(
        view.room.settings,
        view.room.round.deal,
        levelIn(view.you.turn.progress),
      );
      const wrong = ['+', '-']
        .map((sign) => cards.join(sign))
        .find((text) => judge(cards, text).kind === 'wrong');
      const right = random() < 0.6;
      if (mixed && random() < 0.5) toHost(player, guest.act({ slip: wrong }, now + player.skew));
      expect(player.meant.has(view.room.round.number - 1), 'an answer went missing').toBe(false);
      if (!isOverdue(view.room.round.clock, now + player.skew + guest.offsetMs))
        player.meant.set(view.room.round.number - 1, right ? 'correct' : 'wrong');
      toHost(
        player,
        guest.act(
          { answer: right ? (mixed ? solve(cards)[0] : cards.join('*')) : wrong },
          now + player.skew,
        ),
      );
    }
    if (chance(0.006)) {
      totals.guestRestarts++;
      Object.assign(player, {
        guest: new Guest(JSON.parse(JSON.stringify(guest.ticket)), games),
        connection: null,
        backAt: now + random() * 30_000,
      });
    }
  };

  for (
    let calmAt = Infinity;
    now < calmAt + 20_000 || players.some(({ backAt }) => now < backAt + 5_000);
    now += STEP_MS
  ) {
    expect(now, `seed ${seed} never ends`).toBeLessThan(600_000);
    if (host && chance(0.005)) {
      totals.hostRestarts++;
      [host, hostBackAt, hostSkew] = [null, now + random() * 10_000, randomBelow(1e9, random)];
    }
    if (!host && now >= hostBackAt)
      host = new Host(JSON.parse(disk), games, random, now + hostSkew);
    if (now > 2_000 && !host?.room.match) tellHost({ type: 'command', command: { type: 'start' } });
    if (host?.held && chance(0.01)) tellHost({ type: 'command', command: { type: 'go-on' } });
    tellHost({ type: 'tick' });
    players.forEach(act);
    const due = inFlight.filter(({ at }) => at <= now);
    inFlight = inFlight.filter(({ at }) => at > now);
    for (const { run } of due) run();
    if (stormy && host?.room.match?.phase === 'final') [stormy, calmAt] = [false, now];
  }
  return { host, players };
}

test.each([
  [1_000, 'plain'],
  [200, 'mixed'],
])(
  'in %i stormy %s matches exactly the answers given in time are judged, and all screens agree',
  (matches, kind) => {
    const totals = { guestRestarts: 0, hostRestarts: 0, correct: 0, wrong: 0, timeout: 0 };
    for (let seed = 1; seed <= matches; seed++) {
      const { host, players } = simulate(seed, totals, kind === 'mixed');
      const { standings } = players[0].guest.ticket.view.room;
      expect(host.room.seats, `seed ${seed}`).toHaveLength(3);
      for (const { guest, meant, told, level } of players) {
        const { room, you } = guest.ticket.view;
        if (kind === 'mixed') expect(you.level.id, `seed ${seed}: a level was lost`).toBe(level);
        const sum = you.verdicts.reduce((total, verdict) => total + (POINTS[verdict] ?? 0), 0);
        expect([room.phase, room.standings], `seed ${seed}`).toEqual(['final', standings]);
        expect(
          [you.points, standings.find(({ id }) => id === you.id)?.points ?? 0],
          `seed ${seed}`,
        ).toEqual([sum, sum]);
        you.verdicts.forEach((verdict, round) => {
          expect(told.get(round) ?? verdict, `seed ${seed}: a verdict changed`).toBe(verdict);
          expect(POINTS[verdict] ? verdict : undefined, `seed ${seed}`).toBe(meant.get(round));
          if (verdict) totals[verdict]++;
        });
      }
    }
    for (const [what, count] of Object.entries(totals))
      expect(count, what).toBeGreaterThan(matches / 2);
  },
  120_000,
);
