import type { MatchResults } from '../../../core/results.ts';
import { playerOf, resultsOf, withoutEntrants, type Match } from '../../../matches/rules/match.ts';
import { pastOf } from '../../session/past.ts';
import { NO_CLASS } from '../../../matches/rules/class-info.ts';
import type { Rooms } from '../rooms.ts';

export interface Report {
  match: Match;
  results: MatchResults;
}

/** With a class's pupils under the names on its list, and without those who were erased. */
export async function reportOf(
  rooms: Rooms,
  id: string,
  stored: Match,
): Promise<Report & { classId: string }> {
  // Its class may have been merged into another.
  const [classId] = await rooms.history.idsOf(stored.classId.value);
  const { personOf } = classId === NO_CLASS ? {} : await pastOf(rooms, classId);
  const erased = stored.entrants.filter((entrant) => {
    const player = playerOf(entrant);
    return player && personOf?.(player, id)?.isErased;
  });
  const match = withoutEntrants(
    stored,
    erased.map(({ id }) => id),
  );
  return { match, classId, results: resultsOf(match, (player) => personOf?.(player, id)?.name) };
}
