import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { loadWithRetries, loadWorker } from './files.ts';

beforeEach(() => {
  vi.useFakeTimers({ now: 0 });
  vi.stubGlobal('document', { querySelectorAll: () => [] });
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** A kind of worker whose file fails to load this many times. */
function failing(times) {
  const made = [];
  class Flaky {
    at = Date.now();
    terminate = vi.fn();
    constructor() {
      const fails = made.push(this) <= times;
      queueMicrotask(() => (fails ? this.onerror(new Event('error')) : this.onmessage()));
    }
  }
  return { Flaky, made, life: new AbortController() };
}

test('an import and a worker are each tried four times, after the same waits', async () => {
  const { Flaky, made, life } = failing(Infinity);
  const imports = [];
  const both = Promise.allSettled([
    loadWorker(Flaky, life.signal),
    loadWithRetries(() => Promise.reject(imports.push(Date.now()))),
  ]);
  await vi.runAllTimersAsync();
  expect((await both).map(({ status }) => status)).toEqual(['rejected', 'rejected']);
  expect(imports).toEqual([0, 300, 1_300, 3_300]);
  expect(made.map(({ at }) => at)).toEqual(imports);
});

test('a worker with no limit on its tries starts once its file arrives, and ends when told', async () => {
  const { Flaky, made, life } = failing(6);
  const loading = loadWorker(Flaky, life.signal, Infinity);
  await vi.runAllTimersAsync();
  const worker = await loading;
  expect(worker.at).toBe(18_300);
  expect(made.filter(({ terminate }) => terminate.mock.calls.length === 0)).toEqual([worker]);
  life.abort();
  expect(worker.terminate).toHaveBeenCalled();
});

test('a worker that is no longer wanted is not tried again', async () => {
  const { Flaky, made, life } = failing(Infinity);
  void loadWorker(Flaky, life.signal, Infinity);
  await vi.advanceTimersByTimeAsync(500);
  life.abort();
  await vi.runAllTimersAsync();
  expect(made).toHaveLength(2);
});
