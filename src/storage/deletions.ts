import * as v from 'valibot';
import { latest, nextStamp, type RecordType } from '../core/record.ts';
import { FiniteSchema } from '../core/schema.ts';
import type { BackupKind } from './backup.ts';
import { keyOf, type RecordStore } from './records.ts';

const DeletionSchema = v.object({ savedAt: FiniteSchema });

/**
 * One for each record that a player deleted, under that record's key. It outranks every copy saved
 * up to its own time, so that a backup doesn't bring the record back.
 */
export const deletions: BackupKind<v.InferOutput<typeof DeletionSchema>> = {
  name: 'deletion',
  category: 'deletions',
  schema: DeletionSchema,
  store: 'deletions',
  merge: latest,
};

export async function isDeleted(
  records: RecordStore,
  type: RecordType,
  id: string,
): Promise<boolean> {
  return !!(await records.read(deletions, keyOf(type, id))) && !(await records.read(type, id));
}

export async function deleteForGood<Value extends { savedAt: number }>(
  records: RecordStore,
  type: RecordType<Value>,
  doomed: readonly (readonly [id: string, value: Value])[],
  now: number,
): Promise<void> {
  for (const [id, value] of doomed)
    void records.save(deletions, keyOf(type, id), { savedAt: nextStamp(value, now) });
  await records.remove(
    type,
    doomed.map(([id]) => id),
  );
}
