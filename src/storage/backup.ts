import { seedFromText } from '../core/random.ts';
import type { BackupGroup, BackupKind } from '../core/record.ts';
import type { Backup } from './backup-file.ts';
import { transact, unwrap, wrap, type Transaction } from './database.ts';
import { storageWorks } from './news.ts';
import { announce, check, flushSoon, keyOf, merged, readAll } from './records.ts';
import { textSlot } from './text-slot.ts';

/** What the features of the app keep. */
export interface Holdings {
  kinds: readonly BackupKind[];
  /** Names of small values in localStorage. */
  settings: readonly string[];
}

/** `kept` means that this device's copy is the newer one. */
export type Fate = 'added' | 'updated' | 'same' | 'kept';
export type Changes = Map<BackupGroup | 'settings', Record<Fate, number>>;

/** `isWhole` is false when storage failed, and the backup may lack what couldn't be read. */
export async function collectBackup(
  { kinds, settings }: Holdings,
  exportedAt: number,
): Promise<{ backup: Backup; isWhole: boolean }> {
  const backup: Backup = { exportedAt, settings: {}, records: [] };
  let isWhole = true;
  for (const kind of kinds) {
    for (const [id, value] of await readAll(kind)) backup.records.push({ kind, id, value });
    isWhole &&= storageWorks();
  }
  for (const name of settings) {
    const text = textSlot(name).read();
    if (text !== undefined) backup.settings[name] = text;
  }
  return { backup, isWhole };
}

/** The same for equal values, in whatever order an editor left their keys. */
function canonical(value: unknown): string | undefined {
  return JSON.stringify(value, (_, part: unknown) =>
    part && typeof part === 'object' && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  );
}

function count(changes: Changes, group: BackupGroup | 'settings', fate: Fate): void {
  const fates = changes.get(group) ?? { added: 0, updated: 0, same: 0, kept: 0 };
  changes.set(group, { ...fates, [fate]: fates[fate] + 1 });
}

/** Works out what the device would hold with the backup merged in. */
async function plan(
  transaction: Transaction,
  records: Backup['records'],
): Promise<{ changes: Changes; writes: Map<string, ReturnType<typeof wrap>> }> {
  const store = transaction.objectStore('records');
  const [keys, all] = await Promise.all([store.getAllKeys(), store.getAll()]);
  const held = new Map(keys.map((key, index) => [key, all[index] as unknown]));
  const writes = new Map<string, ReturnType<typeof wrap>>();
  const changes: Changes = new Map();
  const valueAt = async (kind: BackupKind, key: string): Promise<unknown> =>
    unwrap(kind, writes.get(key) ?? held.get(key)) ?? check(transaction, kind, key, held.get(key));

  const settle = (
    kind: BackupKind,
    key: string,
    stored: unknown,
    result: unknown,
    offered: unknown,
  ): void => {
    const [before, after] = [canonical(stored), canonical(result)];
    if (before !== after) writes.set(key, wrap(kind, result));
    const unchanged = after === canonical(offered) ? 'same' : 'kept';
    count(
      changes,
      kind.group,
      stored === undefined ? 'added' : before === after ? unchanged : 'updated',
    );
  };

  for (const { kind, id, value } of records) {
    const key = keyOf(kind, id);
    const stored = await valueAt(kind, key);
    const split = stored !== undefined && kind.split?.(stored, value);
    settle(kind, key, stored, split ? split.main : merged(kind, stored, value), value);
    if (!split) continue;
    // Named after its contents, so that a second import finds the same copy.
    const spareKey = `${key}-${seedFromText(canonical(split.spare)!).toString(36)}`;
    const spare = await valueAt(kind, spareKey);
    settle(kind, spareKey, spare, spare ?? split.spare, split.spare);
  }
  return { changes, writes };
}

/**
 * Merges a backup in one transaction, so all of it lands or none does. A `preview` only counts.
 * A setting is taken only where this device has none. Rejects if storage fails.
 */
export async function mergeBackup(
  { kinds, settings }: Holdings,
  backup: Backup,
  mode: 'preview' | 'import',
): Promise<Changes> {
  // Brings in what a closed tab left in the journal, so that it counts as this device's.
  for (const kind of kinds) await readAll(kind);
  await flushSoon();
  const { changes, writes } = await transact(async (transaction) => {
    const planned = await plan(transaction, backup.records);
    if (mode === 'import')
      for (const [key, record] of planned.writes)
        await transaction.objectStore('records').put(record, key);
    return planned;
  });
  for (const name of settings.filter((each) => each in backup.settings)) {
    const [own, theirs] = [textSlot(name).read(), backup.settings[name]];
    count(changes, 'settings', own === undefined ? 'added' : own === theirs ? 'same' : 'kept');
    if (mode === 'import' && own === undefined) textSlot(name).write(theirs);
  }
  if (mode === 'import') for (const key of writes.keys()) announce(key);
  return changes;
}
