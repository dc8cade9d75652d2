import { expect, test, vi } from 'vitest';
import {
  fakeWorld,
  newHostedRoom,
  RIGHT,
  startedRoom,
  top10Of,
  verdictOf,
} from '../../../tests/support/sessions.ts';
import { randomBelow, seededRandom } from '../../core/random.ts';
import { elapsedMs, isOverdue } from '../../core/time/clock.ts';
import { hostView } from '../rules/host/host-view.ts';

const ROUND_MS = 15_000;
/** The longest that a guest takes to notice that a link is back, and to call. */
const REDIAL_MS = 6_000;
const HANDS = [
  [1, 2, 3, 4],
  [4, 3, 2, 1],
  [2, 1, 4, 3],
];

/** Whose link goes down. */
const OUTAGES = {
  server: (guests) => guests.filter(({ line }) => line.kind === 'relay'),
  phone: (guests) => guests.slice(0, 1),
  reload: (guests) => guests.slice(0, 1),
  wifi: (guests) => guests,
  host: () => [],
};
const LENGTHS_MS = [3_000, 12_000, 40_000, 180_000, 180_000];

/** Two matches through one outage. Each guest answers each hand that it is shown, in time or not. */
async function playThroughOutage(seed, counts) {
  const random = seededRandom(seed);
  const what = Object.keys(OUTAGES)[seed % 5];
  const world = fakeWorld();
  const hosted = newHostedRoom({ seconds: ROUND_MS / 1000, hands: HANDS });
  hosted.room.setup.autoNext = true;
  let host = world.host(hosted);
  const guests = Array.from({ length: 1 + randomBelow(4, random) }, (_, index) =>
    world.guest(`P${index}`, undefined, {
      kind: index === 0 || random() < 0.5 ? 'relay' : 'direct',
    }),
  );
  const plans = guests.map(() => new Map());
  const earned = guests.map(() => 0);
  await world.pass(1_000);
  host.command('start');

  const downAt = world.steady + randomBelow(40_000, random);
  const upAt = downAt + 1 + randomBelow(LENGTHS_MS[randomBelow(5, random)], random);
  let [isDown, rematches] = [false, 1];
  const isOver = () => !rematches && world.steady > upAt && host.host.room.match.phase === 'final';
  while (!isOver()) {
    await world.pass(500);
    if (isDown !== (world.steady >= downAt && world.steady < upAt)) {
      isDown = !isDown;
      for (const { line } of OUTAGES[what](guests)) line.failure = isDown ? 'no-server' : null;
      if (what === 'host' && isDown) host.handOver();
      if (what === 'host' && !isDown) host = world.host(await world.ports.roomStore.load());
    }
    if (what === 'reload' && isDown && random() < 0.05) {
      guests[0].stop();
      guests[0] = world.guest('P0', guests[0].kept(), guests[0].line);
    }
    if (host.host.held && random() < 0.01) host.command('go-on');
    if (host.host.room.match.phase === 'final' && rematches && !(what === 'host' && isDown)) {
      host.command('start');
      rematches--;
    }
    guests.forEach((guest, index) => {
      const { phase, round } = guest.guest.ticket.view.room;
      if (phase !== 'round') return;
      const plan = plans[index];
      if (!plan.has(round.id)) plan.set(round.id, randomBelow(ROUND_MS * 1.3, random));
      if (elapsedMs(round.clock, guest.now) < plan.get(round.id)) return;
      plan.set(round.id, Infinity);
      guest.act(RIGHT);
      const isInTime = !isOverdue(round.clock, guest.now);
      earned[index] += isInTime;
      const isCut = isDown && (what === 'host' || guest.line.failure);
      counts[`${isInTime ? 'in time' : 'too late'}, ${isCut ? 'cut off' : 'linked'}`]++;
    });
  }
  await world.pass(REDIAL_MS);
  const points = new Map((await top10Of(world)).map(({ name, result }) => [name, result]));
  expect(
    guests.map((_, index) => points.get(`P${index}`) ?? 0),
    `seed ${seed}, ${what}`,
  ).toEqual(earned);
  for (const { status, guest } of guests)
    expect([status.state, guest.ticket.unsent], `seed ${seed}`).toEqual(['heard', []]);
}

test('through any outage, no right answer given in time is lost, and none given after the time counts', async () => {
  const counts = {
    'in time, linked': 0,
    'in time, cut off': 0,
    'too late, linked': 0,
    'too late, cut off': 0,
  };
  for (let seed = 1; seed <= 80; seed++) await playThroughOutage(seed, counts);
  for (const [what, count] of Object.entries(counts)) expect(count, what).toBeGreaterThan(10);
}, 120_000);

test('a guest’s countdown runs on with no link, through a sleep that the steady clock misses too', async () => {
  const {
    world,
    guests: [ann],
  } = await startedRoom('Ann', 'Bo');
  const { now } = ann;
  ann.line.failure = 'no-server';
  await world.pass(20_000);
  expect(ann.now - now).toBe(20_000);
  world.wall += 60_000;
  await world.pass(100);
  ann.act(RIGHT);
  expect([ann.now - now, ann.guest.ticket.unsent]).toEqual([80_100, []]);
});

test('when nobody can reach the host, the match waits for as long as it takes, or until told to go on', async () => {
  const { world, host } = await startedRoom('Ann', 'Bo');
  await world.pass(5_000);
  world.failure = 'no-server';
  await world.pass(15 * 60_000);
  const { room } = hostView(host.host);
  expect([room.held, room.phase, room.round.number]).toEqual([true, 'round', 1]);
  expect(room.round.clock.spentMs).toBeLessThanOrEqual(5_000);
  host.command('go-on');
  await world.pass(28_000);
  expect(hostView(host.host).room).toMatchObject({ held: false, phase: 'reveal' });
});

test('an answer waits for a host who is away for an hour', async () => {
  const {
    world,
    host,
    guests: [ann],
  } = await startedRoom('Ann');
  host.handOver();
  ann.act(RIGHT);
  await world.pass(20 * 60_000);
  world.wall += 40 * 60_000;
  world.host(await world.ports.roomStore.load());
  await world.pass(REDIAL_MS);
  expect(verdictOf(ann)).toBe('correct');
});

test.each([
  ['before', 'correct'],
  ['after', null],
])('an answer given %s the host ended the round is judged %s', async (when, verdict) => {
  const {
    world,
    host,
    guests: [ann],
  } = await startedRoom('Ann', 'Bo');
  ann.line.failure = 'no-server';
  await world.pass(8_000);
  if (when === 'before') ann.act(RIGHT);
  host.command('end-round');
  await world.pass(1_000);
  if (when === 'after') ann.act(RIGHT);
  host.command('next');
  ann.line.failure = null;
  await world.pass(REDIAL_MS);
  const { news, view } = ann.guest.ticket;
  expect([news.verdict, news.shownIn, view.you.points]).toEqual([
    verdict,
    view.room.round.id,
    verdict ? 1 : 0,
  ]);
});

test('answers made in an outage count when the host ends the match meanwhile, and after its reload', async () => {
  const { world, host, guests } = await startedRoom('Ann', 'Bo');
  world.failure = 'no-server';
  await world.pass(12_000);
  for (const guest of guests) guest.act(RIGHT);
  host.command('end-match');
  await world.pass(1_000);
  host.handOver();
  world.failure = null;
  world.host(await world.ports.roomStore.load());
  await world.pass(REDIAL_MS);
  expect(guests[0].guest.ticket.view.room.standings).toMatchObject([
    { points: 1, timeMs: 12_000 },
    { points: 1, timeMs: 12_000 },
  ]);
  expect((await top10Of(world)).map(({ result }) => result)).toEqual([1, 1]);
});

test('a round waits for a guest whose outage began after their last answer', async () => {
  const {
    world,
    host,
    guests: [ann, bo],
  } = await startedRoom('Ann', 'Bo');
  for (const guest of [ann, bo]) guest.act(RIGHT);
  await world.pass(500);
  bo.line.failure = 'no-server';
  await world.pass(7_000);
  host.command('next');
  await world.pass(0);
  ann.act(RIGHT);
  await world.pass(1_000);
  bo.line.failure = null;
  await world.pass(REDIAL_MS);
  bo.act(RIGHT);
  await world.pass(0);
  expect(bo.guest.ticket.view.you.verdicts).toEqual(['correct', 'correct']);
});

test.each([0, 2_000, 8_000])(
  'a class that closed its tabs %i ms before the next one came holds nobody up, and is not scored',
  async (gapMs) => {
    const world = fakeWorld();
    const host = world.host(newHostedRoom({ seconds: null }));
    const gone = ['A', 'B', 'C', 'D'].map((name) => world.guest(name));
    await world.pass(2_000);
    for (const guest of gone) guest.stop();
    await world.pass(gapMs);
    const next = ['Eve', 'Flo'].map((name) => world.guest(name));
    await world.pass(100);
    host.command('start');
    await world.pass(1_000);
    for (const guest of next) guest.act(RIGHT);
    await world.pass(2_100);
    const { room } = next[0].guest.ticket.view;
    expect([room.held, room.phase]).toEqual([false, 'reveal']);
    expect(room.standings).toMatchObject([
      { name: 'Eve', timeMs: 1_000 },
      { name: 'Flo', timeMs: 1_000 },
    ]);
  },
);

test('a guest who got the first hand and was never heard scores, though the round closed without them', async () => {
  const world = fakeWorld();
  const host = world.host();
  const [ann, bo] = [world.guest('Ann'), world.guest('Bo')];
  await world.pass(1_000);
  const receive = bo.guest.receive.bind(bo.guest);
  vi.spyOn(bo.guest, 'receive').mockImplementationOnce((...message) => {
    bo.line.failure = 'no-server';
    return receive(...message);
  });
  host.command('start');
  await world.pass(4_000);
  ann.act(RIGHT);
  await world.pass(3_000);
  expect(host.host.room.match.phase).toBe('reveal');
  bo.act(RIGHT);
  bo.line.failure = null;
  await world.pass(REDIAL_MS);
  expect((await top10Of(world)).map(({ result }) => result)).toEqual([1, 1]);
});

test('a match that is started just after the Wi-Fi has gone waits, with all of its time', async () => {
  const world = fakeWorld();
  const host = world.host();
  const ann = world.guest('Ann');
  await world.pass(1_000);
  world.failure = 'no-server';
  await world.pass(2_000);
  host.command('start');
  await world.pass(5 * 60_000);
  expect(hostView(host.host).room).toMatchObject({
    held: true,
    round: { number: 1, clock: { spentMs: 0 } },
  });
  world.failure = null;
  await world.pass(REDIAL_MS);
  ann.act(RIGHT);
  await world.pass(100);
  expect(verdictOf(ann)).toBe('correct');
});
