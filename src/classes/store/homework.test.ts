import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { exportedFrom, fakeDevice, loadBackupContents } from '../../../tests/support/device.ts';
import { handInFor } from '../../../tests/support/homework.ts';
import { games } from '../../../tests/support/table.ts';
import { secureRandom } from '../../core/random.ts';
import { parseValue } from '../../core/schema.ts';
import { MAX_GUEST_MESSAGE } from '../../core/relay.ts';
import { solve } from '../../games/twenty-four/rules/index.ts';
import { answerHand } from '../../games/twenty-four/rules/solo/judging.ts';
import { makePlayer } from '../../matches/rules/player.ts';
import { History } from '../../matches/store/history.ts';
import { deviceName } from '../../storage/device.ts';
import { openFolder } from '../../storage/folder.ts';
import { mergeBackup } from '../../storage/backup/import.ts';
import { Allowance, HAND_INS_AT_ONCE, MS_PER_HAND_IN } from '../rules/homework/allowance.ts';
import {
  assignments,
  newAssignment,
  solvedCount,
  withChosen,
  withoutPapers,
} from '../rules/homework/assignment.ts';
import { homeworkAttempts, modeOf, newAttempt, withNextHand } from '../rules/homework/attempt.ts';
import { handInPayload } from '../rules/homework/hand-in-link.ts';
import { toDoAmong } from '../rules/homework/to-do.ts';
import { taskPayload } from '../rules/homework/task-link.ts';
import { progressOf } from '../rules/homework/progress.ts';
import { classMark, makeTask } from '../rules/homework/task.ts';
import { readAttempts } from './attempts.ts';
import { beenInRoom, ownLevel } from './class-slots.ts';
import { classbookOf } from './classbook.ts';
import { eraseClass, erasePerson } from './erase.ts';
import { receive } from './hand-ins.ts';
import { deleteAssignments, saveAssignment } from './homework.ts';
import { pupilSide } from './pupil-side.ts';
import { answerNote } from './teacher-notes.ts';
import { teacherSide } from './teacher-side.ts';

const contents = await loadBackupContents();
const SET_AT = Date.parse('2026-01-05T09:00Z');
const HANDS = [
  [1, 2, 3, 4],
  [3, 3, 8, 8],
  [1, 1, 1, 1],
];

const at = (time, zone = 0) => ({ finished: { at: Date.parse(time), zone } });
const linkOf = (...handIn) => handInPayload(handInFor(...handIn));
const copy = async (from, to) =>
  mergeBackup(to, contents, await exportedFrom(from, contents), 'import');

let takes = 0;

/** With `shared`, its class is another computer's, and has yet to be imported. */
async function teacher(shared) {
  const storage = fakeDevice().openTab();
  const book = classbookOf(new History(storage.records, games));
  const id =
    shared ??
    (await book.create(
      '7A',
      ['Amy', 'Ben', 'Cal'].map((name) => ({ name })),
      1,
    ));
  return {
    storage,
    book,
    id,
    async set(order, classId = id) {
      const asked = { source: 'list', count: 3, hands: HANDS, due: '2026-01-09', ...order };
      const task = makeTask(classId, '7A', asked, secureRandom);
      await saveAssignment(storage.records, newAssignment(classId, task, SET_AT));
      return task;
    },
    take: async (...payloads) =>
      (await receive(book, payloads, Date.now() + 10 * takes++)).map(
        (each) => each.problem ?? each.outcome,
      ),
    async done(task) {
      const { homework, people } = await book.open(id);
      return progressOf({ id: task.id, setAt: SET_AT }, homework.handIns, people).done.map(
        ({ label, counted }) => `${label} ${solvedCount(counted.marked)}`,
      );
    },
    async erase(name) {
      const { pupils } = (await book.open(id)).people;
      const pupil = [...pupils.values()].find((each) => each.name === name);
      await erasePerson(book, id, pupil.id, Date.now() + 10 * takes++);
    },
  };
}

describe('the teacher’s device', () => {
  test('judges each answer again, by the rules of its level', async () => {
    const it = await teacher();
    const claiming = (...answers) => ({
      claims: answers.map((answer) => ({ answer, timeMs: 100, hinted: false })),
    });
    const task = await it.set();
    await it.take(
      linkOf(task, 'Amy'),
      linkOf(task, 'Ben', claiming('1 + 2 + 3 + 4', '1 × 2 × 3 × 4', '1 + 1 + 1 + 1')),
      linkOf(task, 'Cal', claiming(null, null, null)),
    );
    expect(await it.done(task)).toEqual(['Amy 3', 'Ben 0', 'Cal 1']);
    expect(await it.take(linkOf(task, 'Dee', claiming(null)))).toEqual(['cut-off']);

    const adding = {
      ...(await it.set()),
      id: `${classMark(it.id)}adding00`,
      source: 'adding',
      deals: [[{ cards: [6, 6, 6, 6] }]],
    };
    await saveAssignment(it.storage.records, newAssignment(it.id, adding, SET_AT));
    await it.take(
      linkOf(adding, 'Amy', claiming('6 + 6 + 6 + 6')),
      linkOf(adding, 'Ben', claiming('6 × 6 − 6 − 6')),
    );
    expect(await it.done(adding)).toEqual(['Amy 1', 'Ben 0']);
  });

  test('calls it late from midnight on the pupil’s clock, whenever it arrives', async () => {
    const it = await teacher();
    const task = await it.set();
    const links = [
      linkOf(task, 'Amy', at('2026-01-09T15:59:59Z', 480)),
      linkOf(task, 'Ben', at('2026-01-09T16:00:00Z', 480)),
      linkOf(task, 'Cal', at('2199-01-01T00:00:00Z')),
    ];
    const now = Date.parse('2026-03-01');
    const papers = (await receive(it.book, links, now)).map(({ marked }) => marked);
    expect(papers.map(({ isLate }) => isLate)).toEqual([false, true, true]);
    expect(papers[2].at).toBe(papers[2].receivedAt);
  });

  test('counts the go that is received first, whatever time a later one claims, until the teacher chooses', async () => {
    const it = await teacher();
    const task = await it.set();
    const first = linkOf(task, 'Ben', { solved: 1, attempt: 'zzzzzzzz', ...at('2026-01-07') });
    const second = handInFor(task, ' BEN', at('2026-01-06'));
    expect(await it.take(first, handInPayload(second), first)).toEqual([
      'counted',
      'extra',
      'repeated',
    ]);
    expect(await it.done(task)).toEqual(['Ben 1']);
    for (const [attempt, done] of [
      [second.attempt, 'Ben 3'],
      ['zzzzzzzz', 'Ben 1'],
    ]) {
      const [set] = (await it.book.open(it.id)).homework.sets;
      await saveAssignment(it.storage.records, withChosen(set, attempt, 5));
      expect(await it.done(task)).toEqual([done]);
    }
  });

  test('lets no later link put another name on work that it has', async () => {
    const it = await teacher();
    const task = await it.set();
    const amy = handInFor(task, 'Amy');
    const taken = [amy, { ...amy, name: 'Ben', player: 'ben' }].map(handInPayload);
    expect([await it.take(...taken), await it.done(task)]).toEqual([
      ['counted', 'repeated'],
      ['Amy 3'],
    ]);
  });

  test('doesn’t take a sibling for the pupil whose device it is, even one who finishes first', async () => {
    const it = await teacher();
    const [before, task] = [await it.set(), await it.set()];
    const device = 'familypc';
    await it.take(linkOf(before, 'Amy', { device, ...at('2026-01-06') }));
    await it.take(linkOf(task, 'Tom', { device, solved: 1, ...at('2026-01-07') }));
    expect(await it.take(linkOf(task, 'Amy', { device, ...at('2026-01-08') }))).toEqual([
      'counted',
    ]);
    expect(await it.done(task)).toEqual(['Amy 3', 'Tom 1']);
  });

  test('writes nothing for what it refuses, and says why', async () => {
    const [it, other] = [await teacher(), await teacher()];
    const [task, deleted, theirs] = [await it.set(), await it.set(), await other.set()];
    await deleteAssignments(
      it.storage.records,
      [newAssignment(it.id, deleted, SET_AT)],
      Date.now(),
    );
    const save = vi.spyOn(it.storage.records, 'save');
    expect(
      await it.take(
        linkOf(task, 'Amy').slice(0, -1),
        linkOf(theirs, 'Amy'),
        linkOf(deleted, 'Amy'),
      ),
    ).toEqual(['cut-off', 'unknown', 'deleted']);
    expect(save).not.toHaveBeenCalled();
  });

  test('reads no hand-in with a field that is missing or wrong', async () => {
    const it = await teacher();
    const task = await it.set();
    const [{ marked }] = await receive(it.book, [linkOf(task, 'Amy')], Date.now());
    const statusWith = (one) =>
      parseValue(assignments.schema, { ...newAssignment(it.id, task, 1), papers: { one } })
        ? 'read'
        : 'damaged';
    expect([marked, null].map(statusWith)).toEqual(['read', 'damaged']);
    for (const field of Object.keys(marked))
      for (const wrong of [undefined, [{}]])
        expect(statusWith({ ...marked, [field]: wrong })).toBe('damaged');
  });

  test('takes in several classes at once', async () => {
    const it = await teacher();
    const other = await it.book.create('7B', [], 1);
    const links = [linkOf(await it.set(), 'Amy'), linkOf(await it.set({}, other), 'Zoe')];
    const results = await receive(it.book, links, Date.now());
    expect(results.map(({ className, name }) => `${className} ${name}`)).toEqual([
      '7A Amy',
      '7B Zoe',
    ]);
    expect((await it.book.open(other)).homework.handIns).toHaveLength(1);
  });
});

describe('two computers', () => {
  async function pair() {
    const home = await teacher();
    const school = await teacher(home.id);
    const task = await home.set();
    await copy(home.storage, school.storage);
    const meet = async () => {
      await copy(school.storage, home.storage);
      await copy(home.storage, school.storage);
    };
    return { home, school, task, meet };
  }

  test('agree, whichever took in what, and how often', async () => {
    const goes = [
      ['Amy', 1, '2026-01-06'],
      ['amy', 3, '2026-01-07'],
      ['Ben', 2, '2026-01-06'],
    ];
    const arrivals = fc.array(fc.tuple(fc.constantFrom(...goes), fc.boolean()), { maxLength: 6 });
    await fc.assert(
      fc.asyncProperty(arrivals, async (sent) => {
        const { home, school, task, meet } = await pair();
        for (const [[name, solved, time], isHome] of sent)
          await (isHome ? home : school).take(linkOf(task, name, { solved, ...at(time) }));
        await meet();
        const firstOf = (name) =>
          sent.find(([[typed]]) => typed.toLowerCase() === name.toLowerCase())?.[0];
        const expected = ['Amy', 'Ben'].flatMap((name) =>
          firstOf(name) ? `${name} ${firstOf(name)[1]}` : [],
        );
        expect([await home.done(task), await school.done(task)]).toEqual([expected, expected]);
      }),
      { numRuns: 15 },
    );
  });

  test('bring back no erased pupil or removed hand-in, and nor does a link', async () => {
    const { home, school, task, meet } = await pair();
    const links = ['Amy', 'Ben', 'Cal'].map((name) => linkOf(task, name));
    await school.take(...links);
    await home.take(links[0], links[2]);
    const { sets } = (await home.book.open(home.id)).homework;
    await saveAssignment(
      home.storage.records,
      withoutPapers(sets[0], [handInFor(task, 'Cal').attempt]),
    );
    await home.erase('Amy');
    await home.erase('Ben');
    expect(await home.take(...links)).toEqual(['removed', 'removed', 'removed']);
    expect((await home.book.open(home.id)).homework.handIns).toEqual([]);
    await meet();
    expect([await home.done(task), await school.done(task)]).toEqual([[], []]);
  });

  test('bring back no erased homework, though the other took more in afterwards', async () => {
    const { home, school, task, meet } = await pair();
    await eraseClass(home.book, home.id, SET_AT + 1);
    await school.take(linkOf(task, 'Amy'));
    await meet();
    for (const it of [home, school])
      expect(await it.take(linkOf(task, 'Ben'))).toEqual(['deleted']);
  });
});

describe('in a room', () => {
  const playerOn = ({ players }, name) =>
    players.here().find((each) => each.name === name) ?? players.add({ name });
  const folderOf = (storage, name) => openFolder(storage, playerOn(storage, name).folder);
  const standings = async (storage) =>
    (await readAttempts(storage)).map(({ attempt }) => attempt.standing);
  const onreceived = vi.fn();

  async function play(storage, task, name, hands = task.deals.length, go = '') {
    let attempt = newAttempt(taskPayload({ task, teacherHost: '' }), name, 'easy', 1);
    const mode = modeOf(task, attempt, () => 0);
    while (attempt.results.length < hands) {
      const { hand } = withNextHand(task, attempt, secureRandom, Date.now());
      const answered = answerHand(hand, mode.settings, solve(hand.cards)[0] ?? null, Date.now());
      attempt = mode.count(attempt, answered, Date.now());
    }
    const id = task.id + handInFor(task, name + go, { solved: 0 }).attempt;
    await folderOf(storage, name).records.save(
      homeworkAttempts,
      id,
      { ...attempt, savedAt: Date.now() + takes++ },
      'now',
    );
    return [id, attempt];
  }

  /** One exchange. Gives every note, as it goes over the wire. */
  async function exchange(pupil, it, level) {
    const wire = [];
    const send = (note) => note && JSON.parse(wire[wire.push(JSON.stringify(note)) - 1]);
    const side = (note) => pupilSide(pupil, onreceived)(playerOn(pupil, 'Amy').id, note);
    for (let note = send(await side()); note;) {
      const reply = send(
        await answerNote(
          it.book,
          await it.book.open(it.id),
          deviceName(pupil),
          level,
          note,
          (it.allowance ??= new Allowance(vi.fn())),
        ),
      );
      note = reply && send(await side(reply));
    }
    return wire;
  }

  test('a device hands in what is finished for that class, a sibling’s too, and learns its level', async () => {
    const [it, other, pupil] = [await teacher(), await teacher(), fakeDevice().openTab()];
    const [task, begun] = [await it.set(), await it.set()];
    const [id] = await play(pupil, task, 'Amy');
    expect(beenInRoom(pupil.slots, classMark(it.id)).read()).toBeUndefined();
    await play(pupil, task, 'Ben');
    await play(pupil, begun, 'Amy', 2);
    await play(pupil, await other.set(), 'Amy');
    await play(pupil, await it.set({}, await it.book.create('7B', [], 1)), 'Amy');
    const wire = await exchange(pupil, it, 'hard');
    expect(wire.flatMap((note) => JSON.parse(note).payloads ?? [])).toHaveLength(2);
    expect(wire.join()).not.toMatch(/\b(Amy|Ben|Cal)\b/);
    expect([await it.done(task), await it.done(begun)]).toEqual([['Amy 3', 'Ben 3'], []]);
    const levelOf = (name) => ownLevel(folderOf(pupil, name).slots, classMark(it.id)).read();
    expect(['Amy', 'Ben'].map(levelOf)).toEqual(['hard', undefined]);
    expect(beenInRoom(pupil.slots, classMark(it.id)).read()).toBeTruthy();
    expect((await readAttempts(pupil, id))[0].attempt.standing).toBe('received');
    expect(onreceived).toHaveBeenLastCalledWith(['Ben', 'Amy']);
  });

  test('finished work is to do until it is in, and again once the teacher has removed it', async () => {
    const [it, pupil] = [await teacher(), fakeDevice().openTab()];
    const task = await it.set();
    const steps = async (days = 0) =>
      toDoAmong(await readAttempts(pupil), Date.now() + days * 86_400_000).map(({ step }) => step);
    const [id] = await play(pupil, task, 'Amy');
    expect(await steps(400)).toEqual(['send']);
    await exchange(pupil, it);
    expect(await steps()).toEqual([]);
    const [set] = (await it.book.open(it.id)).homework.sets;
    await saveAssignment(it.storage.records, withoutPapers(set, [id.slice(task.id.length)]));
    await exchange(pupil, it);
    expect([await steps(), await it.done(task)]).toEqual([['redo'], []]);
    await play(pupil, task, 'Amy', 3, 'again');
    await exchange(pupil, it);
    expect([await steps(), await it.done(task)]).toEqual([[], ['Amy 3']]);
  });

  test('a repeat is one short note and writes nothing, until there is news', async () => {
    const [it, pupil] = [await teacher(), fakeDevice().openTab()];
    const task = await it.set();
    await play(pupil, task, 'Ben');
    await exchange(pupil, it);
    const saves = [it.storage, pupil].map(({ records }) => vi.spyOn(records, 'save'));
    expect(await exchange(pupil, it)).toEqual([expect.stringMatching(/^.{1,40}$/)]);
    for (const save of saves) expect(save).not.toHaveBeenCalled();
    await play(pupil, task, 'Amy');
    await exchange(pupil, it);
    expect(await it.done(task)).toEqual(['Amy 3', 'Ben 3']);
  });

  test('a backlog goes in messages that fit, and ends even if all of it is refused', async () => {
    const [it, old, phone] = [await teacher(), fakeDevice().openTab(), fakeDevice().openTab()];
    for (let count = 0; count < 30; count++)
      await play(old, await it.set({ hands: Array(20).fill(HANDS[0]) }), 'Amy');
    await copy(old, phone);
    const wire = await exchange(phone, it);
    expect(Math.max(...wire.map(({ length }) => length))).toBeLessThan(MAX_GUEST_MESSAGE - 100);
    expect(wire.length).toBeGreaterThan(4);
    expect((await it.book.open(it.id)).homework.handIns).toHaveLength(30);
    await it.erase('Amy');
    await exchange(phone, it);
    expect((await it.book.open(it.id)).homework.handIns).toEqual([]);
    expect(await exchange(phone, it)).toHaveLength(1);
  });

  test('a flood from one device stops at the limit, is told once, and keeps nobody else out', async () => {
    vi.useFakeTimers({ toFake: ['Date'] });
    onTestFinished(() => vi.useRealTimers());
    const onwait = vi.fn();
    const it = await teacher();
    const task = await it.set();
    const lesson = await teacherSide(it.book.history, onwait).lesson(it.id, []);
    const send = (name, device, names) => {
      const payloads = names.map((name) => linkOf(task, name, { solved: 0 }));
      return lesson.answer(makePlayer({ id: 'p', name }), device, {
        type: 'hand-ins',
        payloads,
        upTo: '',
      });
    };
    for (let batch = 0; batch < 200; batch++) {
      const names = Array.from({ length: 20 }, (_, place) => `P${batch} ${place}`);
      await send(`Name ${batch}`, 'aaaaaaaa', names);
    }
    await send('Ben', 'bbbbbbbb', ['Ben']);
    expect((await it.book.open(it.id)).homework.handIns).toHaveLength(HAND_INS_AT_ONCE + 1);
    expect(onwait).toHaveBeenCalledOnce();
  });

  test('a shared tablet keeps what is past the limit, and hands it in later', async () => {
    vi.useFakeTimers({ toFake: ['Date'] });
    onTestFinished(() => vi.useRealTimers());
    const [it, tablet] = [await teacher(), fakeDevice().openTab()];
    for (let week = 0; week < 6; week++) {
      const task = await it.set({ hands: [HANDS[0]] });
      for (let pupil = 0; pupil < 45; pupil++) await play(tablet, task, `Pupil ${pupil}`);
    }
    const counts = async () => [
      (await it.book.open(it.id)).homework.handIns.length,
      (await standings(tablet)).filter((each) => each === 'received').length,
    ];
    await exchange(tablet, it);
    await exchange(tablet, it);
    const [taken, received] = await counts();
    expect(taken).toBeGreaterThan(3 * 45);
    expect(taken).toBeLessThanOrEqual(HAND_INS_AT_ONCE);
    expect(received).toBe(taken);
    vi.advanceTimersByTime(70 * MS_PER_HAND_IN);
    await exchange(tablet, it);
    expect(await counts()).toEqual([270, 270]);
  });

  test('notes that make no sense, and another class’s hand-ins, are dropped', async () => {
    const it = await teacher();
    const other = await it.book.create('7B', [], 1);
    const payloads = [linkOf(await it.set({}, other), 'Amy'), '', '§'];
    const opened = await it.book.open(it.id);
    const answer = (note) =>
      answerNote(it.book, opened, 'device01', undefined, note, new Allowance(vi.fn()));
    for (const note of [null, 7, { type: 'hand-ins' }, { type: 'wanted' }]) {
      expect(await answer(note)).toBeUndefined();
      expect(await pupilSide(it.storage, onreceived)('amy', note)).toBeUndefined();
    }
    await answer({ type: 'hand-ins', payloads, upTo: '' });
    expect((await it.book.open(other)).homework.handIns).toEqual([]);
  });
});
