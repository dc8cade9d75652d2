import { nextStamp } from '../../core/record.ts';
import type { RecordStore } from '../../storage/records.ts';
import { teamMatches } from '../rules/team-match.ts';
import { withoutName } from '../rules/teams.ts';

/** One screen has one match at a time. */
export const CURRENT = 'current';

/** Takes a pupil's `name` out of the last match, if that was this class's. With no name the whole class is being erased. */
export async function eraseFromTeamMatch(
  records: RecordStore,
  classIds: readonly string[],
  name?: string,
): Promise<void> {
  const match = await records.read(teamMatches, CURRENT);
  if (!match || !classIds.includes(match.classId)) return;
  if (name === undefined) return records.remove(teamMatches, [CURRENT]);
  const teams = withoutName(match.teams, name);
  await records.save(
    teamMatches,
    CURRENT,
    { ...match, teams, savedAt: nextStamp(match, 0) },
    'now',
  );
}
