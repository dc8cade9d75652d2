import { readFileSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import {
  fakeDevice,
  fillStorage,
  firstPlayers,
  loadBackupContents,
  readBackup,
} from '../../../tests/support/device.ts';
import { madeUpMatch, matchType } from '../../../tests/support/matches.ts';
import { GameStore } from '../../games/2048/store/game-store.ts';
import { classicScore } from '../../games/twenty-four/rules/solo/classic.ts';
import { deleteForGood } from '../deletions.ts';
import { exportBackup } from './export.ts';
import { MAX_UNLINED_BYTES, MAX_UNMARKED_BYTES, readBackupFile } from './file.ts';
import { SLICE_BYTES } from './format.ts';
import { mergeBackup } from './import.ts';
import { unfinishedImport } from './notes.ts';

const contents = await loadBackupContents();
let storage = fakeDevice().openTab();

const importing = async (file, mode = 'import') =>
  mergeBackup(storage, contents, await readBackup(file), mode);
const problemOf = (file) =>
  importing(file, 'preview').then(
    () => null,
    ({ problem }) => problem,
  );
const fileOf = async (from) => (await exportBackup(from, contents, 0)).file;
const held = async (from = storage) => JSON.parse(await (await fileOf(from)).text()).records;
const sorted = (records) =>
  records.toSorted((a, b) => (a.type + a.id).localeCompare(b.type + b.id));
const isClassic = ({ type }) => type === '24-classic';
const total = (changes, effect) =>
  [...changes.byCategory].reduce(
    (sum, [category, counts]) => sum + (category === 'settings' ? 0 : counts[effect]),
    0,
  );

await importing(readFileSync('tests/fixtures/backup-1.json'));
/** A backup of today's format, laid out on one line. */
const TEXT = JSON.stringify(JSON.parse(await (await fileOf(storage)).text()));

/** That backup, after `change` has had the first record of this type. */
function edited(type, change) {
  const file = JSON.parse(TEXT);
  change(
    file.records.find((record) => record.type === type),
    file,
  );
  return JSON.stringify(file);
}

beforeEach(() => void (storage = fakeDevice().openTab()));

test('a backup comes out as it went in, and a preview changes nothing', async () => {
  const { records } = JSON.parse(TEXT);
  expect([total(await importing(TEXT, 'preview'), 'added'), await held()]).toEqual([
    records.length,
    [],
  ]);
  await importing(TEXT);
  expect(await held()).toEqual(records);
  expect(total(await importing(TEXT), 'same')).toBe(records.length);
});

const reversed = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;

test.each([
  ['a byte order mark', `\ufeff${TEXT}`],
  [
    'indents and CRLF',
    `${JSON.stringify(JSON.parse(TEXT), null, '\t')}\n`.replaceAll('\n', '\r\n'),
  ],
  ['its keys in another order', JSON.stringify(JSON.parse(TEXT), reversed)],
])('saved again with %s, it reads the same', async (_, again) => {
  expect(await readBackup(again)).toEqual(await readBackup(TEXT));
  await importing(TEXT);
  expect(total(await importing(again), 'updated')).toBe(0);
});

test('cut off anywhere, it says so', async () => {
  const bytes = Buffer.from(TEXT);
  for (let length = 1; length < bytes.length; length += length < 60 ? 1 : 23)
    expect(await problemOf(bytes.toString('utf8', 0, length)), `at ${length}`).toEqual({
      cause: 'cut-off',
    });
});

test.each(
  [
    ['empty', ' \r\n'],
    ['foreign', '{"name":"twofour"}'],
    ['foreign', '[]'],
    ['foreign', 'Name,Points\n小明,3'],
    ['foreign', 'PK\x03\x04'],
    ['newer', '{"app":"twofour","format":3}'],
    ['newer', edited('match', (record) => (record.type = 'chess-game'))],
    ['damaged', edited('match', ({ data }) => (data.setup.game = 'chess'))],
    ['too-deep', TEXT.replace('"ranking"', `"x":${'['.repeat(50_000)}${']'.repeat(50_000)},$&`)],
    ['damaged', TEXT.replace(',"format"', '"format"')],
    ['damaged', edited('match', (_, file) => delete file.records)],
    ['damaged', edited('2048-game', ({ data }) => (data.letters = 'up'))],
    ['damaged', edited('match', ({ data }) => (data.rounds[0].deal = 'x'))],
    ['damaged', edited('24-daily', (record) => (record.id = '25/12/2026'))],
  ].map(([cause, file]) => ({ cause, file })),
)('a file is refused as $cause', async ({ cause, file }) => {
  expect(await problemOf(file)).toMatchObject({ cause });
});

test.each([
  ['foreign', 'PK', MAX_UNMARKED_BYTES],
  ['cut-off', '{"app":"twofour","format":1,"records":[\n', MAX_UNMARKED_BYTES],
  ['too-big', TEXT, MAX_UNLINED_BYTES],
])('a huge file is refused unread as %s', async (cause, top, most) => {
  const file = { size: most + 1, slice: (...range) => new Blob([top]).slice(...range) };
  await expect(readBackupFile(file)).rejects.toMatchObject({ problem: { cause } });
});

test('newer progress on this device stays, and the preview says so', async () => {
  const later = edited('2048-game', ({ data }) => {
    Object.assign(data, { letters: `${data.letters}r`, revision: data.revision + 1 });
  });
  await importing(later);
  const before = await held();
  expect((await importing(TEXT)).byCategory.get('games')).toMatchObject({ kept: 1, updated: 0 });
  expect(await held()).toEqual(before);
});

test('a game that went two ways is kept both ways, once', async () => {
  const goesOn = (letters) =>
    edited('2048-game', ({ data }) => {
      Object.assign(data, {
        letters: data.letters + letters,
        revision: data.revision + letters.length,
        savedAt: data.savedAt + letters.length,
      });
    });
  await importing(goesOn('r'));
  for (const letters of ['ul', 'ul', 'r', 'uld']) await importing(goesOn(letters));
  const games = (await held()).filter(({ data }) => data.seed === 7);
  // The one that was played last keeps the id, and so stays the game in play.
  expect(sorted(games).map(({ data }) => data.letters.slice(30))).toEqual(['uld', 'r']);
});

test('a look at Classic on a new phone doesn’t outrank the score in the backup', async () => {
  await importing(
    edited('24-classic', ({ data }) =>
      Object.assign(data, { tallies: {}, savedAt: data.savedAt + 1 }),
    ),
  );
  await importing(TEXT);
  expect(classicScore((await held()).find(isClassic).data)).toBe(1);
});

test('an import leaves the game in play alone, even where the other phone has played since', async () => {
  await importing(TEXT);
  const store = new GameStore(firstPlayers(storage));
  const mode = { size: 4, rules: 'standard' };
  await store.startGame(mode, 5, { letters: 'ldr' });
  const own = await store.ownGame();
  await importing(
    edited('2048-best', ({ data }) =>
      Object.assign(data, { current: 'blank', savedAt: 9e12, best: 9_000 }),
    ),
  );
  await store.uncoverGamesInProgress();
  expect([await store.ownGame(), (await store.readBest(mode)).best]).toEqual([own, 9_000]);
});

test('an earned level stays beside a later look on another phone, and the preview names the change', async () => {
  const at = (level, dealt, savedAt) =>
    edited('24-practice', ({ data }) => Object.assign(data, { level, dealt, savedAt }));
  await importing(at('easy', 2, 9e12));
  expect((await importing(at('expert', 80, 1), 'preview')).updated).toMatchObject([
    { value: { level: 'expert' } },
  ]);
  for (const file of [at('expert', 80, 1), at('easy', 2, 9e12)]) await importing(file);
  expect((await held()).find(({ type }) => type === '24-practice').data.level).toBe('expert');
});

test('when storage fills up half way through a slice, none of it is imported', async () => {
  const put = fillStorage((key) => key.startsWith('match'));
  await expect(importing(TEXT)).rejects.toThrow('Full');
  expect(put.mock.calls.length).toBeGreaterThan(10);
  put.mockRestore();
  expect(await held()).toEqual([]);
});

const MATCHES = 30;

async function longHistory() {
  const other = fakeDevice().openTab();
  for (let number = 0; number < MATCHES; number++)
    await other.records.save(matchType, ...madeUpMatch(number, 'default'), 'now');
  return other;
}

test('an import of many slices that is cut short says so, holds whole matches, and goes on from there', async () => {
  const other = await longHistory();
  const file = await fileOf(other);
  expect(file.size).toBeGreaterThan(2 * SLICE_BYTES);
  let writes = 0;
  const put = fillStorage(() => ++writes > MATCHES);
  await expect(importing(file)).rejects.toThrow('Full');
  put.mockRestore();
  const [landed, all] = [await held(), await held(other)];
  expect([landed.length > 0, unfinishedImport(storage.slots).read()]).toEqual([true, 0]);
  expect(landed).toEqual(all.slice(0, landed.length));
  const changes = await importing(file);
  expect([total(changes, 'same'), total(changes, 'added')]).toEqual([
    landed.length,
    MATCHES - landed.length,
  ]);
  expect([await held(), unfinishedImport(storage.slots).read()]).toEqual([all, undefined]);
}, 30_000);

test('a preview of many slices names what the import does, deletions too', async () => {
  const other = await longHistory();
  await importing(await fileOf(other));
  const [first, second] = await other.records.readAll(matchType);
  await deleteForGood(other.records, matchType, [first], 0);
  await deleteForGood(storage.records, matchType, [second], 0);
  const file = await fileOf(other);
  const preview = await importing(file, 'preview');
  expect(preview).toMatchObject({
    deletedHere: [{ id: second[0] }],
    deletedThere: [{ id: first[0] }],
  });
  expect(await importing(file)).toEqual(preview);
  expect(await storage.records.ids(matchType)).toHaveLength(MATCHES - 2);
}, 30_000);

test.each([
  ['damaged', (text) => text.replace('"type":"match"', '"type""match"')],
  ['newer', (text) => text.replace('"type":"match"', '"type":"chess"')],
  ['too-deep', (text) => text.replace('"ranking"', `"x":${'['.repeat(99)}${']'.repeat(99)},$&`)],
  ['encoding', (text) => Buffer.from(text.replaceAll('Hal', 'Zoë'), 'latin1')],
])('a line that is %s stops the preview', async (cause, spoil) => {
  await importing(TEXT);
  const file = new Blob([spoil(await (await fileOf(storage)).text())]);
  await expect(importing(file, 'preview')).rejects.toMatchObject({ problem: { cause } });
});

test('an export holds what the database has yet to take, and reads the same with CRLF', async () => {
  await importing(TEXT);
  const before = await held();
  const type = contents.kinds.find(({ name }) => name === 'deletion');
  for (let id = 0; id < 30; id++) void storage.records.save(type, `match/${id}`, { savedAt: 1 });
  const text = await (await fileOf(storage)).text();
  storage = fakeDevice().openTab();
  await importing(new Blob([`\ufeff${text.replaceAll('\n', '\r\n')}`]));
  expect(await held()).toHaveLength(before.length + 30);
});
