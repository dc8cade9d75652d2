import { restamp } from '../../core/record.ts';
import { deleteForGood } from '../../storage/deletions.ts';
import { membersOf, playerOf, type Match } from '../rules/match.ts';
import type { Player } from '../rules/player.ts';
import type { MatchSummary } from '../rules/summary.ts';
import type { History } from './history.ts';

// Changes to past matches. They go a match at a time, so that a live round is never held up.

export function moveMatch(history: History, id: string, to: string, now: number): Promise<void> {
  return history.change(id, (match) => ({ ...match, classId: restamp(match.classId, to, now) }));
}

export async function deleteMatch(history: History, id: string, now: number): Promise<void> {
  const match = await history.read(id);
  if (match) await deleteForGood(history.records, history.type, [[id, match]], now);
}

/** Applies `change` to the entrants, and the members of teams, who are one of these players. */
export async function changeEntrants(
  history: History,
  matches: readonly MatchSummary[],
  isMeant: (player: Player, match: string) => boolean,
  change: (match: Match, entrants: number[], members: string[]) => Match,
): Promise<void> {
  for (const { id } of matches.filter(({ id, players }) =>
    players.some((each) => isMeant(each, id)),
  ))
    await history.change(id, (match) =>
      change(
        match,
        match.entrants.flatMap((entrant) => {
          const player = playerOf(entrant);
          return player && isMeant(player, id) ? entrant.id : [];
        }),
        match.entrants.flatMap(membersOf).flatMap((each) => (isMeant(each, id) ? each.id : [])),
      ),
    );
}
