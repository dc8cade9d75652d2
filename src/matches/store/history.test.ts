import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import {
  exportedFrom,
  fakeDevice,
  fillStorage,
  loadBackupContents,
} from '../../../tests/support/device.ts';
import { games, madeUpMatch } from '../../../tests/support/matches.ts';
import { byEntrant, meanMs } from '../../core/results.ts';
import { mergeBackup } from '../../storage/backup/import.ts';
import { resultsOf, takenOffTop10, withoutEntrants } from '../rules/match.ts';
import { readSummaries } from '../rules/summary.ts';
import { top10 } from '../rules/top10.ts';
import { changeEntrants, deleteMatch, moveMatch } from './edits.ts';
import { History } from './history.ts';

const contents = await loadBackupContents();
const CLASSES = ['default', 'named:7a'];
const TOTAL = { id: '24', by: 'total' };
const match = (number, classId = 'default') =>
  madeUpMatch(number, classId, { pupils: 3, hands: 2 });
const historyOn = (storage) => new History(storage.records, games);

afterEach(() => vi.restoreAllMocks());

/** Gives how many matches there are. */
async function expectInStep(history) {
  const all = [...(await history.records.readAll(history.type))];
  const fresh = all
    .map(([id, each]) => history.type.summarise(each, id))
    .sort((a, b) => a.at - b.at);
  for (const classId of CLASSES) {
    const own = fresh.filter((each) => each.classId === classId);
    expect(await history.matches(classId)).toEqual(readSummaries(own));
    expect((await history.reports(999, classId)).map(({ id }) => id)).toEqual(
      own.map(({ id }) => id).reverse(),
    );
  }
  expect((await history.reports(2)).map(({ id }) => id)).toEqual(
    fresh
      .map(({ id }) => id)
      .reverse()
      .slice(0, 2),
  );
  return all.length;
}

test('summaries follow the matches through any run of changes', async () => {
  const step = fc.tuple(
    fc.constantFrom('save', 'save', 'move', 'reset', 'delete', 'pupil', 'import', 'reload'),
    fc.nat(3),
    fc.constantFrom(...CLASSES),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 4, maxLength: 8 }), async (steps) => {
      const device = fakeDevice();
      let storage = device.openTab();
      let history = historyOn(storage);
      for (const [place, [action, number, classId]] of steps.entries()) {
        const [some, now] = [(await history.matches(classId)).slice(0, 1), 2e12 + place];
        if (action === 'save') await history.save(...match(number, classId));
        if (action === 'move' && some[0])
          await moveMatch(history, some[0].id, CLASSES[number % 2], now);
        if (action === 'delete' && some[0]) await deleteMatch(history, some[0].id, now);
        if (action === 'reset') await changeEntrants(history, some, () => true, takenOffTop10);
        if (action === 'pupil')
          await changeEntrants(
            history,
            some,
            ({ name }) => name.startsWith('Amara'),
            withoutEntrants,
          );
        if (action === 'import') {
          const other = fakeDevice().openTab();
          await historyOn(other).save(...match(number, classId));
          await mergeBackup(storage, contents, await exportedFrom(other, contents), 'import');
        }
        if (action === 'reload') history = historyOn((storage = device.openTab()));
        await expectInStep(history);
      }
    }),
    { seed: 1, numRuns: 15 },
  );
}, 30_000);

test('a match and its summary land together or not at all, and it counts meanwhile', async () => {
  const device = fakeDevice();
  const history = historyOn(device.openTab());
  await history.save(...match(0));
  const [id, second] = match(1);
  let writes = 0;
  const full = fillStorage(() => writes++ % 2 === 1);
  await history.save(id, second);
  expect([await device.peek(`match/${id}`, 'matches'), await expectInStep(history)]).toEqual([
    undefined,
    2,
  ]);
  full.mockRestore();
  await history.records.flush();
  expect([device.items, await expectInStep(historyOn(device.openTab()))]).toEqual([{}, 2]);
});

test('a TOP10 and a list of reports are shown without reading a match', async () => {
  const device = fakeDevice();
  await historyOn(device.openTab()).save(...match(0));
  const history = historyOn(device.openTab());
  const transaction = vi.spyOn(IDBDatabase.prototype, 'transaction');
  expect([await history.matches('default'), await history.reports(9)]).toMatchObject([[{}], [{}]]);
  expect(transaction.mock.calls.flatMap(([stores]) => stores)).not.toContain('matches');
});

test('a report and the TOP10 give the same figures', async () => {
  const history = historyOn(fakeDevice().openTab());
  const [id, account] = madeUpMatch(3, 'default');
  await history.save(id, account);
  const inReport = byEntrant(resultsOf(account)).map((row) => [
    row.name,
    row.points,
    row.solved,
    meanMs(row),
  ]);
  const { rows } = top10(await history.matches('default'), TOTAL);
  expect(
    rows.map(({ name, result, figures }) => [name, result, figures.correct, figures.meanMs]).sort(),
  ).toEqual(inReport.sort());
});

test('points that are taken off the TOP10 stay in the report, and a match’s later rounds count', async () => {
  const history = historyOn(fakeDevice().openTab());
  const [id, whole] = madeUpMatch(3, 'default', { pupils: 1, hands: 4 });
  await history.save(id, { ...whole, rounds: whole.rounds.slice(0, 3) });
  await changeEntrants(history, await history.matches('default'), () => true, takenOffTop10);
  expect(top10(await history.matches('default'), TOTAL).rows).toEqual([]);
  await history.save(id, whole);
  expect(top10(await history.matches('default'), TOTAL).rows[0].figures.rounds).toBe(1);
  expect((await history.read(id)).rounds).toEqual(whole.rounds);
});
