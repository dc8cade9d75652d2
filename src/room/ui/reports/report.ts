import type { MatchResults } from '../../../core/results.ts';
import type { ReportTable } from '../../../games/manifest.ts';
import { pointsText } from '../../../i18n/format.ts';
import { t } from '../../../i18n/host/index.ts';
import {
  membersOf,
  playerOf,
  resultsOf,
  withoutEntrants,
  withoutMembers,
  type Match,
} from '../../../matches/rules/match.ts';
import { teamStandings } from '../../../matches/rules/teams.ts';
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
  const members = stored.entrants
    .flatMap(membersOf)
    .filter((each) => personOf?.(each, id)?.isErased);
  const match = withoutMembers(
    withoutEntrants(
      stored,
      erased.map(({ id }) => id),
    ),
    members.map(({ id }) => id),
  );
  return { match, classId, results: resultsOf(match, (player) => personOf?.(player, id)?.name) };
}

/** The rounds to play again. On one screen the first team to call out takes a hand, so only those that none took. */
export function toReplay({ match, results }: Report): MatchResults {
  if (match.place !== 'screen') return results;
  const rounds = results.rounds.filter(({ turns }) =>
    turns.every(({ outcome }) => !outcome.points),
  );
  return { ...results, rounds };
}

/** For a room whose host put the players into teams. */
export function teamTables({ match, results }: Report): ReportTable[] {
  const teamOf = (id: number): number | undefined =>
    match.entrants.find((each) => each.id === id)?.team;
  const rows = teamStandings(match.entrants, match.rounds).map(({ team, size, points }) => {
    const names = results.entrants.filter(({ id }) => teamOf(id) === team).map(({ name }) => name);
    return [`${t.common.team(team + 1)} (${names.join(', ')})`, `${size}`, pointsText(points)];
  });
  const columns = [t.host.team, t.room.players, t.room.meanPoints];
  return rows.length > 0 ? [{ title: t.reports.byTeam, columns, rows }] : [];
}
