import { duelRecords } from '../../games/twenty-four/rules/duel/duel.ts';
import { deleteForGood } from '../../storage/deletions.ts';
import type { RecordStore } from '../../storage/records.ts';
import { knockouts, type Knockout } from '../rules/knockout.ts';

/** A knockout has a duel of its own, apart from the family's. */
export function duelOf(knockout: string): string {
  return `knockout-${knockout}`;
}

/** Those of one class, by any of its ids, or else all. The latest first. */
export async function knockoutsOf(
  records: RecordStore,
  classIds?: readonly string[],
): Promise<[string, Knockout][]> {
  return [...(await records.readAll(knockouts))]
    .filter(([, { classId }]) => classIds?.includes(classId) ?? true)
    .sort(([, a], [, b]) => b.savedAt - a.savedAt);
}

export async function deleteKnockouts(
  records: RecordStore,
  doomed: readonly [string, Knockout][],
  now: number,
): Promise<void> {
  await deleteForGood(records, knockouts, doomed, now);
  await records.remove(
    duelRecords,
    doomed.map(([id]) => duelOf(id)),
  );
}
