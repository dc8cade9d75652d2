import { readFileSync } from 'node:fs';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { careerMatch } from '../../tests/support/career.ts';
import {
  exportedFrom,
  fakeDevice,
  fillStorage,
  firstPlayers,
  loadBackupContents,
  oldDevice,
  readBackup,
} from '../../tests/support/device.ts';
import { games } from '../../tests/support/matches.ts';
import { parseTaskLink } from '../classes/rules/homework/task-link.ts';
import { handsOf } from '../classes/rules/homework/task.ts';
import { termOf } from '../classes/rules/term/term.ts';
import { classbookOf } from '../classes/store/classbook.ts';
import { receive } from '../classes/store/hand-ins.ts';
import { teacherSide } from '../classes/store/teacher-side.ts';
import { canonical } from '../core/record.ts';
import { byEntrant } from '../core/results.ts';
import { DAY_MS } from '../core/time/calendar.ts';
import { parseChallenge } from '../games/2048/rules/challenge.ts';
import { GameStore } from '../games/2048/store/game-store.ts';
import { blankGame, savedGames, timelineOf } from '../games/2048/store/records.ts';
import {
  classicRecords,
  classicScore,
  resetClassic,
} from '../games/twenty-four/rules/solo/classic.ts';
import { choiceOf, practice } from '../games/twenty-four/rules/solo/practice.ts';
import { withoutEntrants } from '../matches/rules/match.ts';
import { top10 } from '../matches/rules/top10.ts';
import { moveMatch } from '../matches/store/edits.ts';
import { History } from '../matches/store/history.ts';
import { ChoicesSchema, setupFrom } from '../room/rules/choices.ts';
import { TicketSchema } from '../room/rules/guest/ticket.ts';
import { RoomStore } from '../room/session/host/room-store.ts';
import { pastOf } from '../room/session/past.ts';
import { reportOf } from '../room/ui/reports/report.ts';
import { mergeBackup } from '../storage/backup/import.ts';
import { upgradeHandIn } from './links.ts';
import { splitKey } from './old-record.ts';
import { hasOldSlots } from './places.ts';
import { upgradeSubject } from './records.ts';
import { upgradeSlot, upgradeSlots } from './slots.ts';

const contents = await loadBackupContents();
const textOf = (name) => readFileSync(`tests/fixtures/${name}.json`, 'utf8');
const fixture = (name) => JSON.parse(textOf(name));
const [SHOWN, LINKS] = [fixture('shown-eed5ec0'), fixture('links-eed5ec0')];
const RANKINGS = {
  '24': { id: '24', by: 'total' },
  '24 · Own levels': { id: '24-own-levels', by: 'total' },
  '2048 · 3 min': { id: '2048-3-min', by: 'best' },
};
const number = (text) => Number(text.replace('−', '-').replace(/[,%]/g, ''));
/** With players' names for their ids, which an old backup can't share with its device. */
async function held(storage) {
  const { records, players } = await exportedFrom(storage, contents);
  const named = (text, { id, name }) => text.replaceAll(`"${id}"`, JSON.stringify(name));
  return records.map((line) => players.reduce(named, canonical(line)));
}

afterEach(() => vi.restoreAllMocks());

function school({ records }) {
  const history = new History(records, games);
  return { history, teacher: async () => teacherSide(history), book: classbookOf(history) };
}

/** Players of one name are said to be one. */
async function imported(name, storage = fakeDevice().openTab()) {
  const backup = await readBackup(textOf(name));
  const ownIds = new Map(storage.players.here().map((own) => [own.name, own.id]));
  const answers = backup.players.map((theirs) => [theirs.id, ownIds.get(theirs.name)]);
  await mergeBackup(storage, contents, backup, 'import', Object.fromEntries(answers));
  return storage;
}
const opened = async (name) => (await oldDevice(fixture(name))).openTab();

describe.each([
  ['database', () => opened('database-eed5ec0')],
  ['backup', () => imported('backup-eed5ec0')],
])('eed5ec0’s %s gives what its screens showed:', (_, open) => {
  test('every TOP10', async () => {
    const it = school(await open());
    const ids = new Map(
      [...(await it.history.classes())].map(([id, { name }]) => [name.value, id]),
    );
    expect([...ids.keys()].sort()).toEqual(['6C', '7A', '8B']);
    for (const [name, tables] of Object.entries(SHOWN.top10))
      for (const [title, { rows }] of Object.entries(tables)) {
        const { matches, personOf } = await pastOf(it, ids.get(name) ?? 'default');
        const ours = top10(matches, RANKINGS[title], personOf).rows;
        expect(
          ours.map((row) => [row.person?.name ?? row.name, row.result, row.figures.rounds]).sort(),
          `${name}, ${title}`,
        ).toEqual(
          rows
            .map((row) => [
              row.Name,
              number(row.Points ?? row.Best),
              number(row.Rounds ?? row.Races),
            ])
            .sort(),
        );
      }
  });

  test('every report, and none that was deleted', async () => {
    const it = school(await open());
    const listed = await it.history.reports(99);
    expect(listed.map(({ id }) => id)).toEqual(SHOWN.reports.list.map(({ id }) => id));
    for (const { id } of listed) {
      const { results } = await reportOf(it, id, await it.history.read(id));
      const shown = Object.values(SHOWN.reports.byId[id].tables).at(-1);
      expect(
        byEntrant(results).map(({ name, points }) => [name, points]),
        id,
      ).toEqual(shown.map((row) => [row.Name, number(row.Points)]));
    }
  });

  test('every class’s pupils and strangers, with their lessons and homework', async () => {
    const { history, book } = school(await open());
    for (const [id, { name }] of await history.classes()) {
      const { pupilsTable, whoIsThis, figures } = SHOWN.classes[name.value];
      const own = await book.open(id);
      const term = termOf(own, (at) => Math.floor(at / DAY_MS));
      expect(
        term.pupils.map(({ label, lessons, solved }) => [label, lessons, solved]).sort(),
      ).toEqual(
        pupilsTable.map((row) => [row.Name, number(row.Lessons), number(row.Solved)]).sort(),
      );
      expect([term.solved, [...own.people.strangers.values()].map((each) => each.name)]).toEqual([
        number(figures['Hands solved']),
        whoIsThis,
      ]);
    }
  });

  test('its hand-in links, and its 2048 games with the journal’s moves', async () => {
    const storage = await open();
    const names = ['countedHandIn', 'secondGoHandIn', 'unsentHandIn', 'erasedClassHandIn'];
    const payloads = names.map((name) => upgradeHandIn(LINKS.handIn[name].hash.split('/').at(-1)));
    const results = await receive(school(storage).book, payloads, Date.parse(SHOWN.at.time));
    expect(results.map(({ outcome, problem }) => outcome ?? problem)).toEqual([
      'repeated',
      'repeated',
      'counted',
      'deleted',
    ]);
    const store = new GameStore(firstPlayers(storage));
    for (const size of [4, 5]) {
      const { current } = await store.readBest({ size, rules: 'standard' });
      const game = await store.readGame(current);
      const { board } = SHOWN['2048'][`${size}×${size}`];
      expect([
        timelineOf(game).position.board,
        timelineOf({ ...game, reached: undefined }).position.board,
      ]).toEqual([board, board]);
    }
  });
});

test('eed5ec0’s database and its backup become the same records, and nothing is left or set aside anew', async () => {
  const device = await oldDevice(fixture('database-eed5ec0'));
  const storage = device.openTab();
  const records = await held(storage);
  expect(records).toEqual(await held(await imported('backup-eed5ec0')));
  const types = (lines) =>
    lines
      .filter(({ type }) => /^(24-|homework|roster)/.test(type))
      .map(({ type, id }) => type + id)
      .sort();
  expect(types(records.map((line) => JSON.parse(line)))).toEqual(
    types(fixture('backup-eed5ec0').records),
  );
  expect(await storage.records.setAside()).toHaveLength(1);
  expect(Object.keys(device.items).filter((key) => key.includes('unsaved'))).toEqual([]);
  expect(await device.database.read(['records'], (all) => all.objectStore('records').count())).toBe(
    0,
  );
  expect(await held(await imported('backup-eed5ec0', storage))).toEqual(records);
});

test('eed5ec0’s open room goes on in the round that only its journal had', async () => {
  const { room } = await new RoomStore((await opened('database-eed5ec0')).records, games).load();
  expect([room.code, room.setup.classId, room.seats.map(({ name }) => name)]).toEqual([
    SHOWN.openRoom.code,
    'named:7a',
    SHOWN.openRoom.seats,
  ]);
  expect(
    room.match.rounds.map(({ number, status, turns }) => [number, status, turns.length]),
  ).toEqual([
    [1, 'closed', 3],
    [2, 'closed', 3],
    [3, 'open', 3],
  ]);
});

test('eed5ec0’s homework and challenge links read as they did', () => {
  for (const { hash, hands } of Object.values(LINKS.homework).filter((link) => link.hands)) {
    const { task } = parseTaskLink(hash.split('/').at(-1));
    for (const [level, cards] of Object.entries(hands))
      expect(handsOf(task, level === 'all' ? 'easy' : level)).toEqual(cards);
  }
  for (const { hash, size, rules, seed, target } of Object.values(LINKS.challenge))
    expect(parseChallenge(hash.split('/').at(-1))).toEqual({ size, rules, seed, target });
});

test('an upgrade that is cut off at any point loses nothing, and goes on from there', async () => {
  const whole = await held(await opened('database-eed5ec0'));
  for (const writes of [0, 10, 30, 50, 70]) {
    const device = await oldDevice(fixture('database-eed5ec0'));
    let left = writes;
    const full = fillStorage(() => left-- <= 0);
    const { records } = device.openTab();
    await records.readAll(savedGames);
    expect(records.trouble).toBe('cramped');
    full.mockRestore();
    expect(await held(device.openTab()), `after ${writes} writes`).toEqual(whole);
  }
});

test('two tabs that upgrade at once end with the same', async () => {
  const device = await oldDevice(fixture('database-eed5ec0'));
  const whole = await held(await opened('database-eed5ec0'));
  expect(await Promise.all([held(device.openTab()), held(device.openTab())])).toEqual([
    whole,
    whole,
  ]);
});

test('what an old tab saves after the upgrade is brought in at the next start', async () => {
  const entries = careerMatch(1, 'default', { pupils: 1, hands: 2 });
  const [[key, report], firstSheet, secondSheet] = entries;
  const early = { ...report, data: { ...report.data, rounds: report.data.rounds.slice(0, 1) } };
  const device = await oldDevice({ records: Object.fromEntries([[key, early], firstSheet]) });
  await held(device.openTab());
  for (const [name, stored] of [[key, report], secondSheet])
    device.items[`twofour:unsaved/${name}`] = JSON.stringify(stored);
  const matches = await school(device.openTab()).history.matches('default');
  expect(top10(matches, RANKINGS['24']).rows[0].figures.rounds).toBe(2);
});

test('a damaged record is set aside, and the rest comes through', async () => {
  const { records, localStorage } = fixture('database-1');
  const damaged = { version: 1, data: { score: 'x' } };
  const storage = (
    await oldDevice({ localStorage, records: { ...records, '24-classic/run': damaged } })
  ).openTab();
  expect(await school(storage).history.reports(9)).toHaveLength(2);
  expect(await storage.records.setAside()).toEqual([{ key: '24-classic/run', stored: damaged }]);
});

describe('the first release', () => {
  test.each([
    ['database', () => opened('database-1')],
    ['backup', () => imported('backup-1')],
  ])('’s %s opens whole', async (_, open) => {
    const storage = await open();
    const { history } = school(storage);
    const rows = async (title) =>
      top10(await history.matches('default'), RANKINGS[title]).rows.map(({ name, result }) => [
        name,
        result,
      ]);
    expect([await rows('24'), await rows('2048 · 3 min')]).toEqual([
      [
        ['小明', 1],
        ['Hal', -1],
      ],
      [
        ['小明', 84],
        ['Hal', 24],
      ],
    ]);
    const run = await firstPlayers(storage).records.read(practice.records, 'run');
    const old = fixture('backup-1').records.find(({ type }) => type === '24-practice').data;
    expect([choiceOf(run), run.guided, run.pools]).toEqual([old.level, false, old.pools]);
    expect(classicScore(await firstPlayers(storage).records.read(classicRecords, 'run'))).toBe(1);
    expect([...(await history.classes()).values()]).toMatchObject([
      { name: { value: '三年二班' } },
    ]);
    const unchanged = fixture('backup-1').records.filter(({ type }) =>
      /^(2048-game|24-(attempt|daily|puzzle|sprint))/.test(type),
    );
    expect(await held(storage)).toEqual(
      expect.arrayContaining(
        unchanged.map(({ type, id, data }) => canonical({ type, player: 'Hal', id, data })),
      ),
    );
    expect(await storage.records.setAside()).toEqual([]);
  });

  test('’s open room, ticket and room choices open', async () => {
    const { records, slots, players } = await opened('database-1');
    expect(hasOldSlots(slots)).toBe(true);
    upgradeSlots(slots, players);
    const { room } = await new RoomStore(records, games).load();
    expect([
      room.match.rounds[0].deal,
      slots.json('host-ticket', TicketSchema).read().secret,
    ]).toEqual([{ seed: 336626943 }, room.seats[0].secret]);
    const choices = slots.json('room-choices', ChoicesSchema).read();
    expect(setupFrom({ ...choices, game: '24' }, games).settings).toMatchObject({
      hands: [[1, 2, 3, 4]],
      hints: false,
    });
    expect(hasOldSlots(slots)).toBe(false);
  });

  const gameAt = (letters, revision) => ({
    ...blankGame({ size: 4, rules: 'standard', seed: 1 }, null),
    letters,
    revision,
  });
  const whole = { version: 1, data: gameAt('ldru', 4) };
  const tail = { 'twofour:2048-tail/g': JSON.stringify({ from: 3, game: gameAt('ll', 7) }) };

  test.each([
    ['the database', { records: { '2048-game/g': whole }, localStorage: tail }],
    [
      'its other journal',
      { localStorage: { 'twofour:unsaved/2048-game/g': JSON.stringify(whole), ...tail } },
    ],
  ])('’s last moves join the game in %s', async (_, stored) => {
    const device = await oldDevice(stored);
    const game = await firstPlayers(device.openTab()).records.read(savedGames, 'g');
    expect([game, Object.keys(device.items)]).toEqual([
      gameAt('ldrll', 7),
      ['twofour:player/first'],
    ]);
  });

  test('’s Classic score is not lowered by what became of another phone’s total', () => {
    const old = (score) =>
      upgradeSubject(
        [{ type: '24-classic', id: 'run', version: 1, data: { savedAt: 1, hand: null, score } }],
        games,
      )[0].data;
    for (const other of [old(0), old(1), old(-3), resetClassic(old(8))])
      expect(classicScore(classicRecords.merge(old(6), other))).toBe(6);
  });
});

test('an answer that was on its way stays in a guest’s ticket', () => {
  const ticket = {
    ...JSON.parse(fixture('database-1').localStorage['twofour:host-ticket']),
    outbox: { round: 'm-1', from: 2, actions: ['l'] },
  };
  const kept = JSON.parse(upgradeSlot('ticket/x', JSON.stringify({ ticket, at: 1, left: false })));
  expect(kept.ticket.unsent).toMatchObject([
    { round: 'm-1', from: 2, actions: [[expect.any(Number), 'l']], awaited: 3 },
  ]);
});

describe('a match’s report and score sheets', () => {
  const entries = () => careerMatch(1, 'default', { pupils: 10, hands: 3 });
  const backupOf = (list) =>
    readBackup(
      JSON.stringify({
        ...{ app: 'twofour', format: 1, exportedAt: 1, settings: {} },
        records: list.map(([key, stored]) => ({ ...splitKey(key), ...stored })),
      }),
    );
  const openedWith = async (list) =>
    (await oldDevice({ records: Object.fromEntries(list) })).openTab();
  const rowsOf = async (storage, classId = 'default') =>
    top10(await school(storage).history.matches(classId), RANKINGS['24']).rows;
  const roundsOf = async (storage) => (await rowsOf(storage)).map(({ figures }) => figures.rounds);
  const withoutReport = ([[key], ...sheets]) => [
    [`deletion/${key}`, { version: 1, data: { savedAt: 2e12 } }],
    ...sheets,
  ];

  test('count each round once, where the match went on across an update', async () => {
    const list = entries();
    for (const score of list[1][1].data.scores) delete score.seat;
    expect(await roundsOf(await openedWith(list))).toEqual(Array(10).fill(3));
  });

  test('come through without a sheet that is damaged', async () => {
    const list = entries();
    list[1][1].data.scores = 'x';
    const storage = await openedWith(list);
    expect([await roundsOf(storage), await storage.records.setAside()]).toEqual([
      Array(10).fill(2),
      [{ key: list[1][0], stored: list[1][1] }],
    ]);
  });

  test.each([0, 7, 8, 9])('keep removed name %i out through an older backup', async (place) => {
    const list = withoutReport(entries());
    const { name, person } = list[1][1].data.scores[place];
    for (const [, { data }] of list.slice(1))
      Object.assign(data, { scores: data.scores.toSpliced(place, 1), removed: person });
    const storage = await openedWith(list);
    await mergeBackup(storage, contents, await backupOf(withoutReport(entries())), 'import');
    const names = (await rowsOf(storage)).map((row) => row.name);
    expect([names.length, names.includes(name)]).toEqual([9, false]);
  });

  test('keep this computer’s edits where another had deleted only the report', async () => {
    const storage = await openedWith(entries());
    const { history } = school(storage);
    const [{ id }] = await history.reports(1);
    await history.change(id, (match) => withoutEntrants(match, [1]));
    await moveMatch(history, id, '7b', 3e12);
    await mergeBackup(storage, contents, await backupOf(withoutReport(entries())), 'import');
    expect([await history.reports(1), (await rowsOf(storage, '7b')).length]).toEqual([[], 9]);
  });
});
