import { openDB } from 'idb';
import * as v from 'valibot';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { fakeDevice, fillStorage } from '../../tests/support/device.ts';
import { watchFailures } from '../core/failures.ts';
import { FORMAT, latest } from '../core/record.ts';

const bests = { name: 'best', schema: v.number(), merge: Math.max };
const runs = {
  name: 'run',
  schema: v.object({ savedAt: v.number(), hand: v.string() }),
  merge: latest,
};
let device, records, events;

beforeEach(() => {
  device = fakeDevice();
  records = device.openTab().records;
  events = [];
  records.watch((event) => event.type !== 'changed-here' && events.push(event));
});
afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

test('a save merges with what is there, and keeps to its own kind', async () => {
  await Promise.all([
    records.save(bests, 'a', 5),
    records.save(bests, 'a', 3),
    records.save({ ...bests, name: 'best-of' }, 'a', 9),
  ]);
  await records.save(bests, 'a', 4);
  expect(await records.readAll(bests)).toEqual(new Map([['a', 5]]));
  expect(device.items).toEqual({});
  await records.remove(bests, ['a']);
  expect(await records.read(bests, 'a')).toBeUndefined();
});

test('what an import writes is news to this tab’s screens, and their own saves are not', async () => {
  await records.save(bests, 'a', 1, 'now');
  await records.remove(bests, ['a']);
  await records.edit([bests], (editor) => editor.merge(bests, 'best/b', 2));
  expect(events).toEqual([{ type: 'changed', key: 'best/b' }]);
});

test('a save outlives a tab that is killed at once', async () => {
  void records.save(bests, 'a', 5);
  expect(
    await fakeDevice({ ...device.items })
      .openTab()
      .records.read(bests, 'a'),
  ).toBe(5);
});

test('a read is read-only, and of one store', async () => {
  await records.save(bests, 'a', 5);
  const transaction = vi.spyOn(IDBDatabase.prototype, 'transaction');
  await records.readAll(bests);
  expect(transaction.mock.calls).toEqual([[['progress'], 'readonly']]);
});

test.each(['read', 'save'])(
  'a damaged record is set aside and reported at a %s, before anything takes its place',
  async (how) => {
    await device.plant('best/bad', 'x');
    await records[how](bests, 'bad', 1);
    expect(await records.setAside()).toEqual([{ key: 'best/bad', stored: 'x' }]);
    expect(events).toContainEqual({ type: 'damaged' });
  },
);

test('while storage is full a save is kept and the cause reported, and it lands once there is room', async () => {
  const failures = [];
  const unwatch = watchFailures((doing, error) => failures.push(`${doing}: ${error.name}`));
  const put = fillStorage();
  await records.save(bests, 'late', 8);
  expect([records.trouble, await records.read(bests, 'late')]).toEqual(['failing', 8]);
  expect(failures).toContain('saving: QuotaExceededError');
  put.mockRestore();
  await records.save(bests, 'other', 1);
  expect([events.at(-1), await device.peek('best/late')]).toEqual([
    { type: 'trouble', trouble: null },
    8,
  ]);
  unwatch();
});

test('a connection that closes under us is opened again', async () => {
  await records.read(bests, 'after');
  const transaction = vi.spyOn(IDBDatabase.prototype, 'transaction');
  await records.read(bests, 'after');
  transaction.mock.contexts[0].close();
  await records.save(bests, 'after', 2);
  expect(await device.peek('best/after')).toBe(2);
});

test('beside a tab that froze in a save, play goes on within 3 s, displaces nothing, and lands later', async () => {
  await records.save(runs, 'a', { savedAt: 100, hand: 'stored' });
  let isFrozen = true;
  const holding = device.database.write(['progress'], async (all) => {
    while (isFrozen) await all.objectStore('progress').get('x');
  });
  await device.peek('x', 'games');
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const reading = records.read(runs, 'a');
  await vi.advanceTimersByTimeAsync(2_500);
  expect([await reading, records.trouble]).toEqual([undefined, 'busy']);
  await records.save(runs, 'a', { savedAt: 200, hand: 'fresh' }, 'now');
  await records.save(bests, 'b', 7, 'now');
  expect((await records.read(runs, 'a')).hand).toBe('fresh');
  isFrozen = false;
  await holding;
  await vi.waitUntil(() => !records.trouble);
  expect([(await records.read(runs, 'a')).hand, await device.peek('best/b')]).toEqual([
    'stored',
    7,
  ]);
  expect(events).toContainEqual({ type: 'changed', key: 'run/a' });
});

test('a later release’s upgrade stops this tab, whose saves wait in the journal', async () => {
  await records.save(bests, 'a', 1);
  (await openDB(device.name, FORMAT + 1)).close();
  await records.save(bests, 'a', 2);
  const reopened = device.openTab().records;
  expect([records.trouble, await reopened.read(bests, 'a'), reopened.trouble]).toEqual([
    'outdated',
    2,
    'outdated',
  ]);
});

test('a removal that fails is tried again, and the record is gone meanwhile', async () => {
  await records.save(bests, 'a', 5);
  const stuck = vi.spyOn(IDBObjectStore.prototype, 'delete').mockImplementation(() => {
    throw new DOMException('Lost', 'UnknownError');
  });
  await records.remove(bests, ['a']);
  expect([records.trouble, await records.read(bests, 'a')]).toEqual(['failing', undefined]);
  stuck.mockRestore();
  await records.flush();
  expect([records.trouble, await device.peek('best/a')]).toEqual([null, undefined]);
});

test('a removal goes through while storage is too full for saves', async () => {
  await records.save(bests, 'a', 5);
  fillStorage();
  await records.save(bests, 'b', 1);
  await records.remove(bests, ['a']);
  expect(await device.peek('best/a')).toBeUndefined();
});

test('a save keeps what a closed tab left in the journal, even if nothing has read it', async () => {
  void records.save(bests, 'a', 5);
  const reloaded = fakeDevice({ ...device.items }).openTab().records;
  await reloaded.save(bests, 'a', 3);
  expect(await reloaded.read(bests, 'a')).toBe(5);
});

test('a record in play can be read at once after a reload, and only one of its type stays', async () => {
  for (const id of ['a', 'b']) {
    records.putInPlay(runs, id, { savedAt: 1, hand: id });
    await records.save(runs, id, { savedAt: 2, hand: `${id} again` }, 'now');
  }
  const reloaded = device.openTab().records;
  expect(reloaded.peek(runs, 'a')).toBeUndefined();
  expect(reloaded.peek(runs, 'b')).toEqual({ savedAt: 2, hand: 'b again' });
  expect(await reloaded.read(runs, 'a')).toEqual({ savedAt: 2, hand: 'a again' });
});

test('a record in play follows an import, and goes when it is removed', async () => {
  records.putInPlay(bests, 'a', 5);
  await records.save(bests, 'a', 5, 'now');
  await records.edit([bests], (editor) => editor.merge(bests, 'best/a', 9));
  expect(device.openTab().records.peek(bests, 'a')).toBe(9);
  await records.removeWhere(() => true);
  expect(device.openTab().records.peek(bests, 'a')).toBeUndefined();
  expect(Object.keys(device.items).filter((key) => key.includes('best'))).toEqual([]);
});

test('reading a record in play writes it once at most, so two tabs never echo each other', async () => {
  records.putInPlay(bests, 'a', 5);
  await records.save(bests, 'a', 5, 'now');
  const put = vi.spyOn(IDBObjectStore.prototype, 'put');
  const other = device.openTab().records;
  for (const tab of [other, records, other, records]) {
    expect(await tab.read(bests, 'a')).toBe(5);
    await tab.flush();
  }
  expect(put).toHaveBeenCalledTimes(1);
});

test('where web storage has filled up, no older copy is left in play', async () => {
  records.putInPlay(bests, 'a', 5);
  await records.save(bests, 'a', 5, 'now');
  const key = Object.keys(device.items).find((each) => each.endsWith('best/a'));
  Object.defineProperty(device.items, key, { writable: false });
  await records.save(bests, 'a', 9, 'now');
  const reloaded = device.openTab().records;
  expect([reloaded.peek(bests, 'a'), await reloaded.read(bests, 'a')]).toEqual([undefined, 9]);
});
