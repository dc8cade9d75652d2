import 'fake-indexeddb/auto';
import * as v from 'valibot';
import { expect, test, vi } from 'vitest';
import { transact } from './database.ts';
import { watchStorage } from './news.ts';
import { read, readAll, remove, save, setAsideRecords } from './records.ts';

vi.stubGlobal('navigator', {});

const bests = { name: 'best', schema: v.number(), migrations: [Number], merge: Math.max };
const plant = (key, value) =>
  transact((transaction) => transaction.objectStore('records').put(value, key));
const peek = (key) => transact((transaction) => transaction.objectStore('records').get(key));
const news = [];
watchStorage((item) => news.push(item));

test('a save merges with what is there, and keeps to its own kind', async () => {
  await Promise.all([
    save(bests, 'a', 5),
    save(bests, 'a', 3),
    save({ ...bests, name: 'best-of' }, 'a', 9),
  ]);
  await save(bests, 'a', 4);
  expect(await readAll(bests)).toEqual(new Map([['a', 5]]));
  await remove(bests, ['a']);
  expect(await read(bests, 'a')).toBeUndefined();
});

test('an old record is migrated, and one from a later release is left alone', async () => {
  await plant('best/old', { version: 1, data: '7' });
  await plant('best/new', { version: 3, data: {} });
  expect([await read(bests, 'old'), await read(bests, 'new')]).toEqual([7, undefined]);
  expect(await peek('best/new')).toEqual({ version: 3, data: {} });
});

test('a damaged record is set aside and reported before anything takes its place', async () => {
  await plant('best/bad', { version: 2, data: 'x' });
  await save(bests, 'bad', 1);
  expect(await setAsideRecords()).toEqual([{ key: 'best/bad', stored: { version: 2, data: 'x' } }]);
  expect(news).toContainEqual({ type: 'damaged' });
});

test('while storage is full a save is kept, and it lands once there is room', async () => {
  const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  await save(bests, 'late', 8);
  expect([news.at(-1), await read(bests, 'late')]).toEqual([{ type: 'saving', works: false }, 8]);
  put.mockRestore();
  await save(bests, 'other', 1);
  expect([news.at(-1), await peek('best/late')]).toEqual([
    { type: 'saving', works: true },
    { version: 2, data: 8 },
  ]);
});

test('a connection that closes under us is opened again', async () => {
  (await transact(async (transaction) => transaction.db)).close();
  await save(bests, 'after', 2);
  expect(await peek('best/after')).toEqual({ version: 2, data: 2 });
});
