import { NO_CLASS } from '../../matches/rules/class-info.ts';
import type { PersonOf, Player } from '../../matches/rules/player.ts';
import type { MatchSummary } from '../../matches/rules/summary.ts';
import type { Ports } from './ports.ts';

/** The matches of a class or of none, oldest first, and in a class who played them. */
export async function pastOf(
  { history, teacher }: Pick<Ports, 'history' | 'teacher'>,
  classId: string,
  seated: readonly Player[] = [],
): Promise<{ matches: readonly MatchSummary[]; personOf?: PersonOf }> {
  if (classId === NO_CLASS) return { matches: await history.matches(classId) };
  return (await teacher()).lesson(classId, seated);
}
