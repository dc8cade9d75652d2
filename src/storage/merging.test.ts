import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import {
  exportedFrom,
  fakeDevice,
  loadBackupContents,
  readBackup,
} from '../../tests/support/device.ts';
import { withoutPapers } from '../classes/rules/homework/assignment.ts';
import { seededRandom } from '../core/random.ts';
import { canonical, packed } from '../core/record.ts';
import { moveOn, startMatch, togglePass } from '../games/twenty-four/rules/duel/match.ts';
import {
  classicOn,
  classicRecords,
  classicScore,
  resetClassic,
} from '../games/twenty-four/rules/solo/classic.ts';
import { streak } from '../games/twenty-four/rules/solo/daily.ts';
import { MARKS } from '../games/twenty-four/rules/answer/played.ts';
import { LEVELS } from '../games/twenty-four/rules/hands/level-names.ts';
import { newClass } from '../matches/rules/class-info.ts';
import { withoutEntrants } from '../matches/rules/match.ts';
import { deleteForGood } from './deletions.ts';
import { mergeBackup } from './backup/import.ts';

const contents = await loadBackupContents();
const kindOf = (name) => contents.kinds.find((kind) => kind.name === name);
const FIXTURE = (await readBackup(readFileSync('tests/fixtures/backup-eed5ec0.json'))).records;
const example = (name) =>
  v.parse(kindOf(name).schema, FIXTURE.find(({ type }) => type === name).data);

// Small ranges, so that ties are common.
const few = fc.nat(3);
const one = fc.constantFrom;
const like = (name, fields) =>
  fc.record(fields, { noNullPrototype: true }).map((changes) => ({ ...example(name), ...changes }));
const stamped = (...values) => fc.record({ value: one(...values), savedAt: few });
const hand = fc.option(few.map((hints) => ({ ...example('24-puzzle').hand, hints })));
const run = { savedAt: few, hand };
const tried = { mark: one(...MARKS), timeMs: few };
const counted = fc
  .record({ hands: few, points: fc.integer({ min: -2, max: 3 }) })
  .map((each) => ({ ...each }));

const game = like('2048-game', {
  letters: one('l', 'ld', 'lu'),
  revision: few,
  savedAt: few,
  assisted: fc.boolean(),
  passedBest: one(null, 0, 8),
});
const best = like('2048-best', {
  current: one('a', 'b'),
  savedAt: few,
  best: few,
  bestAssisted: few,
});

const duellists = one('Jo', 'Al').map((name) =>
  [name, 'Bo'].map((each) => ({ id: each, name: '', level: 'easy' })),
);
const dealt = startMatch(
  ['Jo', 'Bo'].map((id) => ({ id, level: 'easy' })),
  seededRandom(1),
  0,
);
const passed = togglePass(togglePass(dealt, 0), 1);

const ARBITRARIES = {
  '2048-game': game,
  '2048-best': best,
  '2048-try': fc.record({ savedAt: few, isFound: fc.boolean() }),
  '24-practice': like('24-practice', {
    ...run,
    level: one(...LEVELS),
    guided: fc.boolean(),
    dealt: few,
    auto: fc.option(fc.record({ form: few })),
    pools: fc.dictionary(
      one('easy-10', 'hard-9'),
      fc.record({
        seed: few,
        place: few,
        dealt: few,
        missed: one([], [{ cards: [1, 2, 3, 4], dueAt: 1 }]),
      }),
    ),
  }),
  '24-classic': fc.record({
    ...run,
    tallies: fc.dictionary(
      one('a', 'b'),
      fc.record(
        { origin: one('a'), all: counted, cleared: counted },
        { requiredKeys: ['origin', 'all'] },
      ),
    ),
  }),
  '24-sprint': like('24-sprint', {
    ...run,
    best: fc
      .uniqueArray(fc.record({ id: one(...'abcdefghijklmn'), solved: few, at: few }), {
        selector: ({ id }) => id,
        maxLength: 10,
      })
      .map((best) =>
        best.sort((a, b) => b.solved - a.solved || a.at - b.at || (a.id < b.id ? -1 : 1)),
      ),
  }),
  '24-duel': fc.record({
    savedAt: few,
    begunAt: few,
    players: duellists,
    match: one(null, dealt, togglePass(dealt, 1), passed, moveOn(passed, 1)),
  }),
  '24-duel-result': fc.record({ savedAt: few, players: duellists, score: one([5, 0], [3, 5]) }),
  '24-lesson': fc.record({ ...run, dealt: few, isFinished: fc.boolean() }),
  '24-drill': fc.record({
    savedAt: few,
    cards: one([1, 2, 3, 4], ['1/2', -3, 4, '=9']),
    returns: few,
    dueAt: fc.option(few),
  }),
  '24-challenge': fc.record(
    {
      ...run,
      hands: one([
        [1, 2, 3, 4],
        [3, 3, 8, 8],
      ]),
      code: one('ABCD2345'),
      go: one('', 'a', 'b'),
      played: fc.array(fc.record({ ...tried, cards: one([1, 2, 3, 4]) }), { maxLength: 2 }),
      rivals: fc.dictionary(one('x', 'y'), fc.record({ at: few, times: one([100, null]) })),
    },
    { requiredKeys: ['savedAt', 'hand', 'hands', 'go', 'played', 'rivals'] },
  ),
  '24-puzzle': like('24-puzzle', run),
  '24-daily': like('24-daily', {
    ...run,
    results: fc.array(
      fc.record({ ...tried, at: few, late: one(true) }, { requiredKeys: ['mark', 'timeMs', 'at'] }),
      { maxLength: 5, size: 'max' },
    ),
  }),
  '24-attempt': like('24-attempt', { ...tried, savedAt: few }),
  class: fc.record({ savedAt: few, name: stamped('4b', '4B'), archived: stamped(true, false) }),
  roster: fc.record({
    savedAt: few,
    pupils: fc.dictionary(
      one('a', 'b'),
      fc.record({
        name: stamped('Jo', 'Al'),
        formerNames: fc.dictionary(one('x', 'y'), few),
        label: stamped('', '7'),
        left: stamped(null, {}, { to: 'a' }),
        from: fc.subarray(['x', 'y']),
        since: few,
        level: stamped(null, 'easy'),
        fate: stamped('listed', 'deleted', 'a', 'b'),
      }),
    ),
    links: fc.dictionary(one('x', 'y'), stamped(null, 'a', 'b')),
    given: fc.dictionary(one('x', 'y'), stamped(null, '', 'a')),
    grows: stamped(true, false),
    termStart: stamped(0, 1),
    teams: stamped([], [{ name: '', members: ['a'] }]),
  }),
  knockout: fc.record({
    savedAt: few,
    title: one('Cup', 'Shield'),
    classId: one(''),
    entrants: one([...'abcd'].map((name) => ({ name }))),
    results: fc.dictionary(
      one('0-0', '1-0'),
      fc.record({ savedAt: few, between: one([0, 3], [0, 1]), winner: one(null, 0) }),
    ),
  }),
  match: fc
    .tuple(
      like('match', {
        savedAt: few,
        at: few,
        classId: stamped('a', 'b'),
        offTop10: fc.dictionary(one('1', '2'), few),
        rounds: fc.nat(1).map((count) => example('match').rounds.slice(0, count)),
      }),
      fc.subarray([1, 2]),
    )
    .map(([match, erased]) => withoutEntrants(match, erased)),
  homework: fc
    .tuple(
      few,
      fc.dictionary(
        one('a', 'b', 'c'),
        fc
          .record(
            { name: one('Jo', 'Al'), receivedAt: few, at: few, chosenAt: one(1, 2) },
            { requiredKeys: ['name', 'receivedAt', 'at'] },
          )
          .map((own) => ({ ...Object.values(example('homework').papers)[0], ...own })),
      ),
      fc.subarray(['a', 'b']),
    )
    .map(([savedAt, papers, removed]) =>
      withoutPapers({ ...example('homework'), savedAt, papers, removed: [] }, removed),
    ),
  'homework-attempt': fc.record({
    ...run,
    link: one('a', 'b'),
    level: one('easy', 'hard'),
    name: one('Jo', 'Al'),
    results: fc.array(fc.record({ ...tried, answer: one(null, '4 × 6') }), { maxLength: 3 }),
    finished: fc.option(fc.record({ at: few, zone: few })),
    standing: one('kept', 'sent', 'received', 'removed'),
  }),
  deletion: fc.record({ savedAt: few }),
};

const DAY = { at: Date.parse('2026-12-25T12:00Z'), zone: 0 };
/** What a player has earned in a record, which no merge may lower. */
const EARNED = {
  '2048-best': ({ best, bestAssisted }) => [best, bestAssisted],
  '24-practice': ({ pools }) => ['easy-10', 'hard-9'].map((key) => pools[key]?.dealt ?? 0),
  '24-sprint': ({ best }) => Array.from({ length: 10 }, (_, place) => best[place]?.solved ?? 0),
  '24-daily': (day) => [
    streak(new Map([['2026-12-25', day]]), DAY),
    ...[0, 1, 2, 3, 4].map((place) =>
      [undefined, 'missed', 'helped', 'solved'].indexOf(day.results[place]?.mark),
    ),
  ],
  '24-attempt': ({ mark }) => [-MARKS.indexOf(mark)],
  match: ({ rounds }) => [rounds.length],
  homework: ({ papers, removed }) =>
    ['a', 'b', 'c'].map((id) => (removed.includes(id) ? 2 : Number(id in papers))),
  'homework-attempt': ({ results, standing }) => [
    Number(standing !== 'kept'),
    ...[0, 1, 2].map((place) =>
      [undefined, 'missed', 'helped', 'solved'].indexOf(results[place]?.mark),
    ),
  ],
};

test.each(contents.kinds)(
  '$name merges the same in any order and when repeated, and loses nothing earned',
  ({ name, merge }) => {
    const copy = ARBITRARIES[name];
    const same = (a, b) => expect(canonical(a)).toBe(canonical(b));
    fc.assert(
      fc.property(copy, copy, copy, (a, b, c) => {
        const both = merge(a, b);
        same(both, merge(b, a));
        same(merge(both, c), merge(a, merge(b, c)));
        same(merge(both, b), both);
        same(merge(a, a), a);
        for (const own of [a, b])
          EARNED[name]?.(own).forEach((figure, place) =>
            expect(EARNED[name](both)[place]).toBeGreaterThanOrEqual(figure),
          );
      }),
      { numRuns: 400 },
    );
  },
);

describe('the Classic score', () => {
  const { merge } = classicRecords;
  const play = (device, from, points, now = 0) =>
    points.reduce(
      (run, each) => classicOn(device).count(run, { outcome: { points: each } }, now),
      from,
    );
  const { fresh } = classicOn('');
  const hands = fc.array(one(1, 1, -1, 0), { maxLength: 8 });
  const sum = (points) => points.reduce((a, b) => a + b, 0);

  test('of two phones adds up, and is never below either', () => {
    expect(
      classicScore(merge(play('old', fresh, [1, 1, 1, 1, 1, 1]), play('new', fresh, [1]))),
    ).toBe(7);
    fc.assert(
      fc.property(hands, hands, (first, second) => {
        const scored = [first, second].filter((points) => points.some(Boolean));
        expect(
          classicScore(merge(play('a', fresh, first), play('b', fresh, second))),
        ).toBeGreaterThanOrEqual(Math.max(...scored.map(sum)));
      }),
    );
  });

  test('keeps what was scored while the stored score was out of reach', () => {
    const stored = play('a', fresh, [1, 1, 1]);
    for (const points of [[1], [1, 1, 1, 1]])
      expect(classicScore(merge(stored, play('a', fresh, points, 9)))).toBe(3 + points.length);
  });

  test('moves by each later hand once, however often backups go to and fro', () => {
    fc.assert(
      fc.property(hands, hands, hands, hands, (a1, b1, a2, b2) => {
        const [a, b] = [play('a', fresh, [1, ...a1]), play('b', fresh, b1)];
        const met = merge(a, b);
        const [laterA, laterB] = [play('a', met, a2), play('b', met, b2)];
        expect(classicScore(merge(merge(laterA, a), b))).toBe(classicScore(met) + sum(a2));
        expect(classicScore(merge(laterA, laterB))).toBe(classicScore(met) + sum(a2) + sum(b2));
      }),
    );
  });

  test('stays reset through an old backup, and keeps what the reset never saw', () => {
    const before = play('a', fresh, [1, 1, 1]);
    const after = play('a', resetClassic(before), [1]);
    expect(
      [merge(after, before), merge(after, play('b', fresh, [1, 1]))].map(classicScore),
    ).toEqual([1, 3]);
  });
});

describe('whole devices', () => {
  const exported = (storage) => exportedFrom(storage, contents);
  const held = async (storage) => canonical((await exported(storage)).records);
  async function deviceWith(...backups) {
    const storage = fakeDevice().openTab();
    for (const backup of backups) await mergeBackup(storage, contents, backup, 'import');
    return storage;
  }
  const backupOf = (...records) => ({
    exportedAt: 0,
    settings: {},
    players: [{ id: 'jo', name: 'Jo', namedAt: 1, aliases: [], number: 1, settings: {} }],
    slices: [
      records
        .map(([type, id, value]) => ({ type, player: 'jo', id, data: packed(kindOf(type), value) }))
        .sort((a, b) => Number(b.type === 'deletion') - Number(a.type === 'deletion')),
    ],
  });
  const idFor = (name) =>
    name === 'deletion'
      ? 'match/x'
      : ['x', '2027-01-01', 'a'.repeat(23)].find(
          (id) => contents.kinds.find((kind) => kind.name === name).idPattern?.test(id) ?? true,
        );
  const backups = fc
    .subarray(Object.keys(ARBITRARIES))
    .chain((names) =>
      fc.tuple(
        ...names.map((name) => ARBITRARIES[name].map((value) => [name, idFor(name), value])),
      ),
    )
    // No device exports a match together with a deletion that outranks it.
    .filter((records) => {
      const [deletion, match] = ['deletion', 'match'].map(
        (name) => records.find(([type]) => type === name)?.[2],
      );
      return !deletion || !match || match.savedAt > deletion.savedAt;
    })
    .map((records) => backupOf(...records));

  test('hold the same whichever imports the other, and however often, with every line of 2048 play', async () => {
    await fc.assert(
      fc.asyncProperty(backups, backups, async (a, b) => {
        const [first, second] = [await deviceWith(a, b), await deviceWith(b, a, b, a)];
        expect(await held(first)).toBe(await held(second));
        const lines = ({ slices }) => slices.flat().flatMap(({ data }) => data.letters ?? []);
        const kept = lines(await exported(first));
        for (const line of [a, b].flatMap(lines))
          expect(kept.some((each) => each.startsWith(line))).toBe(true);
      }),
      { numRuns: 60 },
    );
  });

  test('don’t bring back what either deleted, unless asked to', async () => {
    const old = backupOf(['match', 'm', example('match')], ['class', 'g', newClass('4B', 1)]);
    const storage = await deviceWith(old);
    await deleteForGood(storage.records, kindOf('match'), [['m', example('match')]], 0);
    const kinds = async (device) => (await exported(device)).records.map(({ type }) => type).sort();
    expect(await mergeBackup(storage, contents, old, 'import')).toMatchObject({
      deletedHere: [{ id: 'm' }],
    });
    expect(await kinds(storage)).toEqual(['class', 'deletion']);

    const other = await deviceWith(old);
    expect(await mergeBackup(other, contents, await exported(storage), 'import')).toMatchObject({
      deletedThere: [{ id: 'm' }],
    });
    expect(await kinds(other)).toEqual(['class', 'deletion']);
    await mergeBackup(other, contents, old, 'undelete');
    expect(await kinds(await deviceWith(await exported(storage), await exported(other)))).toEqual([
      'class',
      'deletion',
      'match',
    ]);
  });
});
