import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { accountIn, csvOf, summariesOf } from '../../../../tests/support/reports.ts';
import { table } from '../../../../tests/support/table.ts';
import { judge } from '../../../games/twenty-four/rules/answer/judge.ts';
import { allHands } from '../../../games/twenty-four/rules/hands/hands.ts';
import { revealHand } from '../../../games/twenty-four/rules/room/reveal.ts';
import { byHand } from '../../../games/twenty-four/rules/room/results.ts';
import { needsFraction, usesFraction } from '../../../games/twenty-four/rules/solver/levels.ts';
import { csvText } from '../../../tables/rules/csv.ts';
import { resultsOf } from '../../../matches/rules/match.ts';
import { top10 } from '../../../matches/rules/top10.ts';
import { hostView } from './host-view.ts';

const [RIGHT, WRONG] = ['1*2*3*4', '1+2+3+4'];

test('an answer counts by its player’s clock, whenever it arrives', () => {
  const it = table(['Ann', 'Bo', 'Cy']);
  const round = it.room.match.rounds[0].id;
  it.wait(30_200);
  it.answer(1, RIGHT);
  it.wait(10_000);
  it.answer(2, RIGHT, { round, atMs: 29_900 });
  it.answer(3, RIGHT, { round, atMs: 30_100 });
  it.wait(500);
  expect(it.scores()).toEqual(['Bo 1', 'Ann 0', 'Cy 0']);
  const replies = [2, 3].map((guest) => it.inbox[guest].find(({ type }) => type === 'taken'));
  expect(replies.map(({ verdict }) => verdict)).toEqual(['correct', null]);
});

test('a round waits for a guest who dropped, not for one who missed its start, and a tie goes to the quicker', () => {
  const it = table(['Ann', 'Bo', 'Cy']);
  it.silent.add(3);
  it.answer(2, RIGHT);
  it.wait(1_000);
  it.answer(1, RIGHT);
  it.wait(28_000);
  expect([it.room.match.phase, hostView(it.host).waitingFor]).toEqual(['round', ['Cy']]);
  it.wait(2_000);
  expect(it.scores()).toEqual(['Bo 1', 'Ann 1', 'Cy 0']);
  it.command({ type: 'next' });
  for (const guest of [1, 2]) it.answer(guest, RIGHT);
  expect(it.room.match.phase).toBe('reveal');
});

test('a guest who leaves holds nobody up', () => {
  const it = table(['Ann', 'Bo']);
  it.answer(1, RIGHT);
  it.say(2, { type: 'leave' });
  expect(it.room.match.phase).toBe('reveal');
});

test('during a round a guest learns no secret, answer, verdict or coming hand of anyone else', () => {
  const it = table(['Ann', 'Bo', 'Cy']);
  expect(it.answer(2, RIGHT).send.map(({ connection }) => connection)).toEqual([2]);
  it.wait(1_000);
  it.join(4, 'Di');
  expect(JSON.stringify([it.inbox[1], it.inbox[4]])).not.toMatch(/×|correct|0000000000000|13,13/);
  expect(it.view(4).you.turn.outcome).toBeNull();
});

test('repeated, stale, out-of-turn and malformed messages change nothing', () => {
  const it = table(['Ann', 'Bo']);
  const first = it.room.match.rounds[0].id;
  it.answer(1, WRONG);
  it.command({ type: 'end-round' });
  it.answer(2, RIGHT, { atMs: 1 });
  it.command({ type: 'next' });
  it.answer(1, RIGHT);
  it.handle({ type: 'linked', connection: 9, kind: 'direct' });
  const before = structuredClone(it.room.match);
  it.answer(1, RIGHT);
  it.answer(1, WRONG, { from: 1 });
  // It is counted, so that the guest stops sending it.
  before.rounds[1].turns[0].acted++;
  it.answer(2, RIGHT, { round: first });
  it.answer(2, RIGHT, { from: 5 });
  it.answer(2, RIGHT, { padding: 'x'.repeat(4_000) });
  it.answer(2, 24);
  it.answer(9, RIGHT);
  const junk = fc.oneof(
    fc.anything(),
    fc.json(),
    fc
      .record({ type: fc.constantFrom('act', 'hello', 'beat'), actions: fc.jsonValue() })
      .map(JSON.stringify),
  );
  for (const data of fc.sample(junk, 100)) it.handle({ type: 'received', connection: 2, data });
  expect([it.room.match, it.dropped]).toEqual([before, []]);
});

test('a guest that floods is dropped, and the round goes on', () => {
  const it = table(['Ann', 'Bo']);
  for (let count = 0; count < 500; count++) it.say(2, { type: 'top10' });
  it.answer(1, RIGHT);
  it.wait(31_000);
  expect([it.dropped, it.scores()]).toEqual([[2], ['Ann 1', 'Bo 0']]);
});

describe('the door', () => {
  test.each([
    [1, false],
    [3, true],
  ])(
    'tells version %i which one the host has, and knows which is the older',
    (version, isOlder) => {
      const it = table([]);
      expect(it.join(1, 7, { version }).refusal).toEqual({ reason: 'version', hostVersion: 2 });
      expect(hostView(it.host).isOutdated).toBe(isOlder);
    },
  );

  test('shows the next class nothing of the last one’s match', () => {
    const it = table(['Ann'], { classId: '7a', projector: true });
    it.answer(1, RIGHT);
    it.command({ type: 'end-match' });
    it.join(2, 'Next');
    it.wait(1_000);
    expect([it.view(1).room.phase, it.view(2).room.phase]).toEqual(['final', 'lobby']);
    expect(JSON.stringify(it.inbox[2])).not.toContain('Ann');
  });

  test('lets in 100, and tells the next that the room is full', () => {
    const it = table(Array.from({ length: 100 }, (_, index) => `P${index}`));
    expect(it.view(100).room.connected).toBe(100);
    expect(it.join(101, 'Late').refusal.reason).toBe('full');
  });

  test('when locked, opens only to those who have a seat', () => {
    const it = table(['Ann']);
    it.command({ type: 'lock', locked: true });
    expect(it.join(2, 'Bo').refusal.reason).toBe('locked');
    expect(it.join(3, 'Any', { secret: '1'.padStart(16, '0') }).view.you.name).toBe('Ann');
  });

  test('gives a seat by name only when the host agrees, and the old secret then fails', () => {
    const it = table(['Ann', 'Bo']);
    expect(it.join(3, 'ANN').refusal).toEqual({
      reason: 'name-taken',
      suggestion: 'ANN 2',
      claimable: true,
    });
    expect(it.join(4, 'Ann', { intent: 'claim' }).type).toBe('waiting');
    it.answer(4, WRONG);
    it.handle({ type: 'settle-claim', connection: 4, granted: true });
    expect(it.view(4).you).toMatchObject({ name: 'Ann', points: 0 });
    expect(
      it.join(5, 'Ann', { secret: '1'.padStart(16, '0'), intent: 'resume' }).refusal.reason,
    ).toBe('no-seat');
  });

  test('gives out friendly names, the same for the same pupil next time', () => {
    const names = [1, 2].map(() => {
      const it = table([]);
      it.room.aliases = { first: ['Calm ', 'Keen '], second: ['Owl', 'Fox'] };
      return ['Ann', 'Bo', 'Cy'].map((name, index) => it.join(index + 1, name).view.you.name);
    });
    expect(names[0]).toEqual(names[1]);
    expect(new Set(names[0].filter((name) => /^(Calm|Keen) (Owl|Fox)$/.test(name))).size).toBe(3);
  });
});

test.each(['sleep', 'outage'])('a round loses no time to the host’s %s', (kind) => {
  const it = table(['Ann']);
  it.wait(10_000);
  it.silent.add(1);
  if (kind === 'sleep') it.now += 90_000;
  else it.wait(90_000);
  it.join(2, 'Ann', { secret: '1'.padStart(16, '0') });
  it.wait(2_000);
  it.answer(2, RIGHT);
  expect(it.room.match.rounds[0].turns[0].outcome.timeMs).toBeLessThanOrEqual(12_000);
});

test('a pause stops the clock, added time counts, and a skipped round scores nothing', () => {
  const it = table(['Ann', 'Bo']);
  it.answer(1, RIGHT);
  it.command({ type: 'pause', paused: true });
  it.wait(60_000);
  it.command({ type: 'pause', paused: false });
  it.command({ type: 'add-time', ms: 15_000 });
  it.wait(44_000);
  expect(it.view(1).room).toMatchObject({ phase: 'round', round: { number: 1 } });
  it.command({ type: 'skip' });
  expect([it.view(1).room.round.number, it.view(1).you.points]).toEqual([2, 0]);
});

test('a projector room names only the top five', () => {
  const it = table(
    [...'ABCDEFG'].map((letter) => `Pupil ${letter}`),
    { projector: true },
  );
  for (let connection = 1; connection <= 7; connection++)
    it.answer(connection, connection < 7 ? RIGHT : WRONG);
  expect(it.view(1).room.totalPoints).toBe(5);
  expect(JSON.stringify(it.inbox[1])).not.toMatch(/Pupil [FG]/);
});

test('a match becomes a report, a CSV file and a TOP10', async () => {
  const it = table(['=1+1', '小明']);
  it.answer(1, '-1+2+3+4');
  it.answer(2, RIGHT);
  it.wait(8_000);
  it.answer(2, WRONG);
  it.command({ type: 'end-match' });
  const report = accountIn(it.room);
  expect(byHand(resultsOf(report)).map(({ solved }) => solved)).toEqual([0, 1]);
  const csv = await csvOf(report);
  expect(csv.split('\r\n').slice(1, 3)).toEqual([
    '"小明",0,1,2,0,"Correct","1 × 2 × 3 × 4",0,"Wrong","\'1 + 2 + 3 + 4",2',
    '"\'=1+1",-1,0,2,,"Wrong","\'−1 + 2 + 3 + 4",0,"Time\'s up","",2',
  ]);
  expect(top10(summariesOf(report), { id: '24', by: 'total' }).rows).toMatchObject([
    {
      name: '小明',
      players: [{ keys: ['小明'] }],
      result: 0,
      figures: { rounds: 2, correct: 1, meanMs: 0 },
    },
    {
      name: '=1+1',
      players: [{ keys: ['=1+1'] }],
      result: -1,
      figures: { rounds: 2, correct: 0, meanMs: null },
    },
  ]);
});

test('text that a spreadsheet would run or convert stays text', () => {
  expect(csvText([['＝1', '@a', '007', '1-2', 'TRUE', 'a"b,c', 'Jo', -1]])).toBe(
    '\ufeff"\'＝1","\'@a","\'007","\'1-2","\'TRUE","a""b,c","Jo",-1\r\n',
  );
});

test('when a whole class goes quiet at once, the clock waits for the Wi-Fi', () => {
  const it = table(['Ann', 'Bo', 'Cy']);
  for (const connection of [1, 2, 3]) it.silent.add(connection);
  it.wait(60_000);
  expect([it.host.held, it.room.match.rounds.length, it.room.match.phase]).toEqual([
    true,
    1,
    'round',
  ]);
});

test('ending a match drops a hand that nobody has touched, and a latecomer takes no place', () => {
  const it = table(['Ann']);
  it.answer(1, WRONG);
  it.command({ type: 'next' });
  it.command({ type: 'end-match' });
  it.join(2, 'Late');
  it.wait(1_000);
  expect([it.scores(), accountIn(it.room).rounds.length]).toEqual([['Ann -1'], 1]);
});

test('after a skip, the CSV numbers the rounds as the screens did', async () => {
  const it = table(['Ann']);
  it.command({ type: 'skip' });
  it.answer(1, RIGHT);
  expect(await csvOf(accountIn(it.room))).toContain('Result 2 [4 3 2 1]');
});

test('a rematch deals the hands that were just played, and a change of game starts from the usual ones', () => {
  const it = table(['Ann'], {}, { starts: false });
  const { setup } = it.room;
  const missed = { ...setup, settings: { ...setup.settings, hands: [[3, 3, 8, 8]] } };
  it.command({ type: 'plan', setup: missed });
  for (const type of ['start', 'end-match', 'start']) it.command({ type });
  expect([it.view(1).room.round.deal, hostView(it.host).usualSetup]).toEqual([
    [{ cards: [3, 3, 8, 8] }],
    setup,
  ]);
});

test('a command for one round does nothing to the next', () => {
  const it = table(['Ann']);
  const round = it.room.match.rounds[0].id;
  for (const type of ['skip', 'skip', 'end-round']) it.command({ type, round });
  expect(it.room.match.rounds.map(({ status }) => status)).toEqual(['skipped', 'open']);
});

test('under whole-number steps the wall shows a fraction only if a player used it', () => {
  const cards = [1, 2, 3, 8];
  const ways = (wholeSteps, ...answers) =>
    revealHand(cards, [answers], { wholeSteps }).ways.map(({ text }) => text);
  const withFraction = (texts) =>
    texts.filter((text) => usesFraction(judge(cards, text).expression));
  const all = allHands(10).flatMap((cards) =>
    needsFraction(cards)
      ? []
      : revealHand(cards, [], { wholeSteps: true }).ways.map(
          ({ text }) => judge(cards, text).expression,
        ),
  );
  expect([all.length > 1_000, all.filter(usesFraction)]).toEqual([true, []]);
  const [fractional] = withFraction(ways(false));
  expect(withFraction(ways(true, fractional))).toEqual([fractional]);
});

test('a knock learns the game, but no guest’s name, and takes no seat; a locked room says nothing', () => {
  const it = table(['Jo', 'Al']);
  it.handle({ type: 'linked', connection: 9, kind: 'direct' });
  it.say(9, { type: 'knock' });
  it.command({ type: 'lock', locked: true });
  it.say(9, { type: 'knock' });
  it.wait(2_000);
  expect(it.inbox[9]).toMatchObject([
    { type: 'invitation', invitation: { host: null, game: '24', live: { connected: 2 } } },
  ]);
  expect(JSON.stringify(it.inbox[9])).not.toMatch(/"Jo"|"Al"|9,9,13,13/);
  expect(it.room.seats).toHaveLength(2);
});
