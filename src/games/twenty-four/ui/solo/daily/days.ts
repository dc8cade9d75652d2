import type { Records } from '../../../../../storage/folder.ts';
import type { FirstLevel } from '../../../rules/arithmetic/first-levels.ts';
import { dailyRecords, daysOf, type Daily } from '../../../rules/solo/daily.ts';
import { practice } from '../../../rules/solo/practice.ts';
import { firstLevel } from '../../../rules/hands/level-names.ts';

/** A player's Dailies by date, and the level of their next, which is Practice's. */
export async function readDays(
  records: Records,
): Promise<{ days: Map<string, Daily>; level: FirstLevel | undefined }> {
  const [all, run] = await Promise.all([
    records.readAll(dailyRecords),
    records.read(practice.records, 'run'),
  ]);
  const level = firstLevel(run?.level);
  return { days: daysOf(all, level), level };
}
