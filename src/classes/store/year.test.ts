import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { exportedFrom, fakeDevice, loadBackupContents } from '../../../tests/support/device.ts';
import { handInFor } from '../../../tests/support/homework.ts';
import { games, madeUpMatch } from '../../../tests/support/matches.ts';
import { dayOf } from '../../../tests/support/term-facts.ts';
import { secureRandom } from '../../core/random.ts';
import { DAY_MS } from '../../core/time/calendar.ts';
import { top10 } from '../../matches/rules/top10.ts';
import { History } from '../../matches/store/history.ts';
import { mergeBackup } from '../../storage/backup/import.ts';
import { newAssignment } from '../rules/homework/assignment.ts';
import { handInPayload } from '../rules/homework/hand-in-link.ts';
import { progressOf } from '../rules/homework/progress.ts';
import { makeTask } from '../rules/homework/task.ts';
import { addNames, comeBack, leave, rename } from '../rules/pupils/changes.ts';
import { give, link } from '../rules/pupils/linking.ts';
import { resultKey } from '../rules/pupils/results.ts';
import { detailOf } from '../rules/term/pupil-detail.ts';
import { termOf } from '../rules/term/term.ts';
import { classbookOf } from './classbook.ts';
import { eraseClass, erasePerson, finishErasures } from './erase.ts';
import { receive } from './hand-ins.ts';
import { saveAssignment } from './homework.ts';
import { mergeClasses, movePupil } from './moves.ts';

const contents = await loadBackupContents();
const named = (names) => names.map((name) => ({ name }));
let now = Date.parse('2026-01-05');
const tick = () => (now += DAY_MS);

function computer() {
  const storage = fakeDevice().openTab();
  const history = new History(storage.records, games);
  const book = classbookOf(history);
  const it = {
    storage,
    history,
    book,
    create: (name, ...names) => book.create(name, named(names), tick()),
    change: (id, change) => book.change(id, change, tick()),
    async importFrom(other, mode = 'import') {
      await mergeBackup(storage, contents, await exportedFrom(other.storage, contents), mode);
      await finishErasures(history);
    },
    /** A match of one hand, which every player solves. Gives its id. */
    async lesson(classId, players) {
      const at = tick();
      const [, match] = madeUpMatch(1, classId, { pupils: players.length, hands: 1, at });
      match.entrants = players.map((player, place) => ({
        id: place + 1,
        name: player.name,
        players: [player],
      }));
      for (const turn of match.rounds[0].turns)
        turn.outcome = { verdict: 'correct', points: 1, timeMs: 5_000 };
      await history.save(`match${at}`, match);
      return `match${at}`;
    },
    async setHomework(classId) {
      const choices = { source: 'list', count: 1, hands: [[1, 2, 3, 4]], due: null };
      const task = makeTask(classId, '7A', choices, secureRandom);
      await saveAssignment(storage.records, newAssignment(classId, task, tick()));
      return task;
    },
    /** Gives the attempt's id. */
    async handIn(task, { id: player, name }) {
      const at = tick();
      const attempt = at.toString(36);
      const handIn = handInFor(task, name, { player, attempt, finished: { at, zone: 0 } });
      await receive(book, [handInPayload(handIn)], at);
      return attempt;
    },
    pupil: async (id, name) =>
      [...(await book.open(id)).people.pupils.values()].find((each) => each.name === name).id,
    solved: async (id) =>
      Object.fromEntries(
        termOf(await book.open(id), dayOf).pupils.map((each) => [each.label, each.solved]),
      ),
    text: async () => JSON.stringify((await exportedFrom(storage, contents)).records),
  };
  return it;
}

const [amy, ben] = [
  { id: 'a', name: 'Amy' },
  { id: 'b', name: 'Ben' },
];

describe('a pupil', () => {
  test('moves with their history and their link, and back, and is erased from both classes', async () => {
    const it = computer();
    const [a, b] = [await it.create('7A', 'Amelia', 'Ben'), await it.create('7B', 'Cy')];
    const id = await it.pupil(a, 'Amelia');
    await it.lesson(a, [amy, ben]);
    const [stranger] = (await it.book.open(a)).people.strangers.values();
    await it.change(a, link(stranger.results, id));
    const [task] = [await it.setHomework(a), await it.setHomework(b)];
    await movePupil(it.book, a, id, b, tick());
    await it.handIn(task, amy);
    await it.lesson(b, [amy]);
    await it.setHomework(a);
    expect([await it.solved(a), await it.solved(b)]).toEqual([{ Ben: 1 }, { Amelia: 3, Cy: 0 }]);
    expect(detailOf(await it.book.open(b), id, dayOf).homework).toMatchObject([
      { id: task.id, result: { solved: 1 } },
    ]);

    await movePupil(it.book, b, id, a, tick());
    expect([await it.solved(a), await it.solved(b)]).toEqual([{ Amelia: 3, Ben: 1 }, { Cy: 0 }]);
    await erasePerson(it.book, a, id, tick());
    expect(await it.text()).not.toMatch(/Amy|Amelia/);
  });

  test('who has left keeps their results, and misses nothing; nor does one who joins in mid-term', async () => {
    const it = computer();
    const id = await it.create('7A', 'Amy', 'Ben');
    await it.lesson(id, [amy, ben]);
    await it.setHomework(id);
    await it.change(id, leave(await it.pupil(id, 'Amy')));
    await it.change(id, addNames(named(['New']), secureRandom));
    await it.setHomework(id);
    await it.lesson(id, [ben]);
    const opened = await it.book.open(id);
    const { sets, handIns } = opened.homework;
    const { pupils, former } = termOf(opened, dayOf);
    expect(
      sets.map((set) => progressOf(set, handIns, opened.people).notYet.map(({ name }) => name)),
    ).toEqual([['Ben'], ['Ben', 'New']]);
    expect(
      [...former, ...pupils].map(({ name, solved, lessonsHeld }) => [name, solved, lessonsHeld]),
    ).toEqual([
      ['Amy', 1, 1],
      ['Ben', 2, 2],
      ['New', 0, 1],
    ]);
    expect(detailOf(opened, pupils[1].id, dayOf).homework).toHaveLength(1);
    await it.change(id, comeBack(former[0].id));
    expect(await it.solved(id)).toEqual({ Amy: 1, Ben: 2, New: 0 });
  });
});

test('deleting a pupil leaves a namesake’s hand-in waiting', async () => {
  const it = computer();
  const id = await it.create('7A');
  const task = await it.setHomework(id);
  for (const player of ['lee', 'wu']) await it.handIn(task, { id: player, name: 'Tom' });
  await erasePerson(it.book, id, await it.pupil(id, 'Tom'), tick());
  expect([...(await it.book.open(id)).people.strangers.values()]).toMatchObject([
    { results: [{ player: { id: 'wu' } }] },
  ]);
});

test('a hand-in from a namesake who has moved since it was set displaces nobody', async () => {
  const it = computer();
  const [a, b] = [await it.create('7A', '张伟', '张伟'), await it.create('7B')];
  const task = await it.setHomework(a);
  await movePupil(it.book, a, await it.pupil(a, '张伟'), b, tick());
  await it.handIn(task, { id: 'moved', name: '张伟' });
  expect([
    Object.values(await it.solved(a)),
    (await it.book.open(a)).people.strangers.size,
  ]).toEqual([[0], 1]);
});

describe('two classes that were merged', () => {
  async function twins() {
    const it = computer();
    const [a, b] = [await it.create('7A', 'Amy', 'Al'), await it.create('7A', 'Amy', 'Bo')];
    for (const id of [a, b]) await it.lesson(id, [amy]);
    return [it, a, b];
  }

  test('keep no name of a deleted pupil', async () => {
    const [it, a, b] = await twins();
    await mergeClasses(it.book, a, b, tick());
    await erasePerson(it.book, a, await it.pupil(a, 'Amy'), tick());
    expect(await it.text()).not.toMatch(/Amy/);
  });

  test('count each result once for pupils who had moved out of them', async () => {
    const [it, a, b] = await twins();
    const next = await it.create('8A');
    for (const id of [a, b]) await movePupil(it.book, id, await it.pupil(id, 'Amy'), next, tick());
    await mergeClasses(it.book, a, b, tick());
    expect([await it.solved(a), await it.solved(next)]).toEqual([
      { Al: 0, Bo: 0 },
      { 'Amy (1)': 1, 'Amy (2)': 1 },
    ]);
  });

  test.each([
    [0, { Amy: 1, Bo: 0 }, /"Al"/],
    [1, { Amy: 1, Al: 0 }, /"Bo"/],
  ])('lose only the one (%i) that another computer had erased', async (place, kept, name) => {
    const [[school, ...ids], home] = [await twins(), computer()];
    await home.importFrom(school);
    await eraseClass(home.book, ids[place], tick());
    await mergeClasses(school.book, ...ids, tick());
    await school.importFrom(home);
    await home.importFrom(school);
    for (const it of [home, school]) {
      expect(await it.solved(ids[1 - place])).toEqual(kept);
      expect(await it.text()).not.toMatch(name);
    }
  });
});

describe('on two computers', () => {
  test('a new 7A is neither swallowed by the 7A that became 8A, nor erased with it', async () => {
    const [home, school] = [computer(), computer()];
    const old = await home.create('7A', 'Amy');
    await home.book.changeInfo(old, { name: '8A' }, tick());
    const next = await school.create('7A', 'Ben');
    await home.importFrom(school);
    expect([await home.solved(old), await home.solved(next)]).toEqual([{ Amy: 0 }, { Ben: 0 }]);
    await eraseClass(home.book, old, tick());
    await school.importFrom(home);
    expect([...(await school.history.classes()).keys()]).toEqual([next]);
  });

  test('two classes of one name are both kept, and once merged take what either computer adds', async () => {
    const [home, school] = [computer(), computer()];
    const [a, b] = [await home.create('7A', 'Amy', 'Ben'), await school.create('7A', 'amy', 'Cy')];
    await home.lesson(a, [amy, ben]);
    await school.lesson(b, [amy]);
    const task = await school.setHomework(b);
    await home.importFrom(school);
    expect((await home.history.classes()).size).toBe(2);
    await school.lesson(b, [amy]);
    await mergeClasses(home.book, a, b, tick());
    await home.handIn(task, amy);
    await school.importFrom(home);
    await home.importFrom(school);
    for (const it of [home, school]) {
      expect([...(await it.history.classes()).keys()]).toEqual([a]);
      expect([await it.solved(a), await it.solved(b)]).toEqual(
        Array(2).fill({ Amy: 4, Ben: 1, Cy: 0 }),
      );
      expect((await it.history.reports(9, a)).map(({ classId }) => classId)).toEqual([a, a, a]);
    }
    await eraseClass(home.book, a, tick());
    expect(await home.text()).not.toMatch(/Amy|Cy|7A/);
  });

  test('an erased class that the teacher brings back takes what the other computer adds', async () => {
    const [home, school] = [computer(), computer()];
    const id = await home.create('7A', 'Amy');
    await school.importFrom(home);
    await eraseClass(home.book, id, tick());
    await home.importFrom(school, 'undelete');
    await school.lesson(id, [amy]);
    await home.importFrom(school);
    await school.importFrom(home);
    expect([await home.solved(id), await school.solved(id)]).toEqual([{ Amy: 1 }, { Amy: 1 }]);
  });

  test.each(['first', 'second'])(
    'an erased class stays erased, when its own computer imports %s',
    async (order) => {
      const [home, school] = [computer(), computer()];
      const id = await home.create('7A', 'Amy');
      await school.importFrom(home);
      await eraseClass(home.book, id, tick());
      await school.book.changeInfo(id, { name: '8A' }, tick());
      await school.change(id, addNames(named(['Ben']), secureRandom));
      await school.lesson(id, [amy, ben]);
      await school.handIn(await school.setHomework(id), ben);
      const [one, other] = order === 'first' ? [home, school] : [school, home];
      await one.importFrom(other);
      expect(await one.text()).not.toMatch(/Amy|Ben|[78]A/);
      await other.importFrom(one);
      expect([await other.text(), (await other.history.classes()).size]).toEqual([
        expect.not.stringMatching(/Amy|Ben|[78]A/),
        0,
      ]);
    },
  );
});

test('over any order of shared devices, namesakes, renames, links and imports, each result counts once, for its own child', async () => {
  const NAMES = ['Amy Lee', 'Tom Lee', 'Tom Wu', '张伟', '张伟', 'Amy Lee'];
  /** The last child joins in mid-term. */
  const LATE = NAMES.length - 1;
  const child = fc.nat(LATE);
  const go = fc.record({
    child,
    tablet: fc.nat(1),
    style: fc.constantFrom('listed', 'first', 'short', 'Dragon'),
  });
  const step = fc.record({
    on: fc.nat(1),
    kind: fc.constantFrom(
      'lesson',
      'lesson',
      'hand-in',
      'hand-in',
      'link',
      'link',
      'rename',
      'slip',
      'join',
      'import',
    ),
    goes: fc.uniqueArray(go, { minLength: 1, maxLength: 4, selector: (each) => each.child }),
    pick: fc.nat(),
  });

  async function live(steps) {
    const both = [computer(), computer()];
    const classId = await both[0].create('7A', ...NAMES.slice(0, LATE));
    const ids = [...(await both[0].book.open(classId)).people.pupils.keys()];
    const tasks = [await both[0].setHomework(classId), await both[0].setHomework(classId)];
    await both[1].importFrom(both[0]);
    /** By result: whose it really is, and the homework that it is for. */
    const truth = new Map();
    const linkRightly = (it, { results }) =>
      it.change(classId, link(results, truth.get(resultKey(results[0])).pupil));

    async function check(it) {
      const opened = await it.book.open(classId);
      const { people, matches, homework } = opened;
      const held = [...people.pupils.values(), ...people.strangers.values()].flatMap(
        ({ results }) => results.map(resultKey),
      );
      expect(new Set(held).size).toBe(held.length);
      expect(held).toHaveLength(
        matches.flatMap(({ players }) => players).length + homework.handIns.length,
      );
      const points = top10(matches, { id: '24', by: 'total' }, people.personOf).rows;
      for (const { id, results, solved } of termOf(opened, dayOf).pupils) {
        const own = results.map((result) => truth.get(resultKey(result)));
        expect(own.map(({ pupil }) => pupil)).toEqual(own.map(() => id));
        const lessons = own.filter(({ task }) => !task).length;
        expect(solved).toBe(lessons + new Set(own.flatMap(({ task }) => task ?? [])).size);
        expect(points.find(({ person }) => person.id === id)?.result ?? 0).toBe(lessons);
      }
      return held;
    }

    for (const { on, kind, goes, pick } of steps) {
      const it = both[on];
      const { pupils, strangers } = (await it.book.open(classId)).people;
      const here = goes
        .filter((each) => pupils.has(ids[each.child]))
        .map(({ child, tablet, style }) => {
          const names = {
            listed: pupils.get(ids[child]).name.toUpperCase(),
            first: NAMES[child],
            short: NAMES[child].slice(0, 3),
          };
          // A first name that a newcomer has taken since would be that newcomer's full name.
          const name = style === 'first' && child === 0 ? names.listed : (names[style] ?? style);
          return { pupil: ids[child], player: { id: `c${child}t${tablet}`, name } };
        });
      const note = (within, { player, pupil }, task) =>
        truth.set(resultKey({ within, player }), { pupil, task });
      const [results, waiting] = [
        [...pupils.values()].flatMap((each) => each.results),
        [...strangers.values()],
      ];
      if (kind === 'lesson' && here.length > 0) {
        const match = await it.lesson(
          classId,
          here.map(({ player }) => player),
        );
        for (const each of here) note(match, each);
      }
      if (kind === 'hand-in')
        for (const each of here)
          note(await it.handIn(tasks[pick % 2], each.player), each, tasks[pick % 2].id);
      if (kind === 'link' && waiting.length > 0)
        await linkRightly(it, waiting[pick % waiting.length]);
      if (kind === 'rename')
        await it.change(classId, rename(ids[1 + (pick % 2)], `Thomas ${tick()}`));
      if (kind === 'slip' && results.length > 0)
        await it.change(
          classId,
          await it.change(classId, give(results[pick % results.length], ids[pick % LATE])),
        );
      if (kind === 'join' && !ids[LATE]) {
        await it.change(classId, addNames(named([NAMES[LATE]]), secureRandom));
        ids[LATE] = [...(await it.book.open(classId)).people.pupils.keys()].at(-1);
      }
      if (kind === 'import') await it.importFrom(both[1 - on]);
      await check(it);
    }

    await both[0].importFrom(both[1]);
    for (const each of (await both[0].book.open(classId)).people.strangers.values())
      await linkRightly(both[0], each);
    await both[1].importFrom(both[0]);
    for (const it of both) {
      expect((await check(it)).sort()).toEqual([...truth.keys()].sort());
      expect((await it.book.open(classId)).people.strangers.size).toBe(0);
    }
  }

  await fc.assert(fc.asyncProperty(fc.array(step, { minLength: 8, maxLength: 24 }), live), {
    numRuns: 40,
  });
}, 30_000);
