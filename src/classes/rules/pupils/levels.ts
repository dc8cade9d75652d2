import { forEachTurn, type MatchSummary } from '../../../matches/rules/summary.ts';
import type { People } from './people.ts';

/** By person: the level that they last played at, in a match where everyone had their own. */
export function playedLevels(
  matches: readonly MatchSummary[],
  { personOf }: People,
): Map<string, string> {
  const levels = new Map<string, string>();
  for (const match of [...matches].reverse()) {
    if (!match.exercises.some(({ level }) => level)) continue;
    const ids = match.players
      .map((player) => personOf(player, match.id)?.id)
      .map((id) => (id && levels.has(id) ? undefined : id));
    if (!ids.some(Boolean)) continue;
    forEachTurn(match, (place, { level }) => {
      const id = ids[place];
      if (id && level) levels.set(id, level);
    });
  }
  return levels;
}
