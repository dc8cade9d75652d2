import * as v from 'valibot';
import { reportFailure } from '../core/failures.ts';
import type { Games } from '../core/game.ts';
import { FORMAT } from '../core/record.ts';
import { BadBackupError, type Backup, type Line } from '../storage/backup.ts';
import { inSlices } from '../storage/backup/format.ts';
import { OldRecordSchema } from './old-record.ts';
import { castOfBackup, withPlayers } from './players.ts';
import { subjectOf, upgradeSubject } from './records.ts';
import { upgradeSlot } from './slots.ts';

/** A match's records lie far apart in the file, so all of it is read first. */
export async function upgradeBackup(old: Backup, games: Games): Promise<Backup> {
  const subjects = new Map<string, Line[]>();
  for await (const slice of old.slices)
    for (const line of slice) {
      const subject = subjectOf(line);
      subjects.set(subject, [...(subjects.get(subject) ?? []), line]);
    }
  const lines: Line[] = [];
  const cast = castOfBackup(old);
  let pausedAt = performance.now();
  for (const [subject, own] of subjects) {
    try {
      const turned = upgradeSubject(v.parse(v.array(OldRecordSchema), own), games);
      lines.push(...turned.map((line) => withPlayers(line, cast)));
    } catch (error) {
      reportFailure('upgrading a backup', error);
      throw new BadBackupError({ cause: 'damaged', where: subject });
    }
    subjects.delete(subject);
    // A room may be open behind this screen.
    if (performance.now() - pausedAt > 50)
      pausedAt = await new Promise((resolve) => setTimeout(() => resolve(performance.now())));
  }
  const settings = Object.entries(old.settings).map(([name, text]) => [
    name,
    upgradeSlot(name, text),
  ]);
  return {
    ...old,
    format: FORMAT,
    settings: Object.fromEntries(settings),
    players: cast.playersIn(lines),
    slices: inSlices(lines),
  };
}
