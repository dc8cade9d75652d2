import type { PersonOf, Player } from '../../rules/results/player.ts';
import { asListed, type Report } from '../../rules/results/report.ts';
import type { MatchSummary } from '../../rules/results/summary.ts';
import { DEFAULT_GROUP } from '../../rules/state.ts';
import type { Ports } from '../ports.ts';
import type { History } from './history.ts';

/** A group's matches, oldest first, and in a class who played them. */
export async function pastOf(
  { history, teacher }: Pick<Ports, 'history' | 'teacher'>,
  group: string,
  seated: readonly Player[] = [],
): Promise<{ matches: readonly MatchSummary[]; personOf?: PersonOf }> {
  if (group === DEFAULT_GROUP) return { matches: await history.matches(group) };
  return (await teacher()).lesson(group, seated);
}

/** A match's report, with a class's pupils under the names on its list. */
export async function reportAsListed(
  ports: Pick<Ports, 'teacher'> & { history: History },
  id: string,
): Promise<Report | undefined> {
  const { records, reportType } = ports.history;
  const report = await records.read(reportType, id);
  if (!report) return undefined;
  const past =
    report.setup.board === DEFAULT_GROUP ? undefined : await pastOf(ports, report.setup.board);
  const match = past?.matches.find((each) => each.id === id);
  return asListed(report, (seat) => {
    const player = match?.players[match.seats.indexOf(seat)];
    return player && past?.personOf?.(player);
  });
}
