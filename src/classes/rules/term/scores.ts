import {
  figuresAt,
  forEachTurn,
  teamResultAt,
  type TeamResult,
} from '../../../matches/rules/summary.ts';
import type { Result } from '../pupils/results.ts';
import type { ClassFacts } from './activities.ts';

/** Enough of a result for a teacher to tell whose it is. */
export type Score =
  | { kind: 'lesson' | 'homework'; solved: number; played: number; solvedMs: number }
  | { kind: 'paper'; solved: number; played: number; title: string }
  | ({ kind: 'team' } & TeamResult)
  | { kind: 'race'; points: number };

export function scoreOf({ matches, homework }: ClassFacts, { within, player }: Result): Score {
  const match = matches.find(({ id }) => id === within);
  const times =
    homework.handIns.find((each) => each.within === within)?.marked.solvedMs.slice() ?? [];
  if (match) {
    const place = match.players.findIndex(({ id }) => id === player.id);
    const team = teamResultAt(match, place);
    if (team) return { kind: 'team', ...team };
    if (match.times.length === 0) return { kind: 'race', points: figuresAt(match, place).points };
    forEachTurn(match, (own, _, solvedMs) => own === place && times.push(solvedMs));
  }
  const solved = times.filter((timeMs) => timeMs !== null);
  if (match?.paper)
    return { kind: 'paper', solved: solved.length, played: times.length, title: match.paper.title };
  return {
    kind: match ? 'lesson' : 'homework',
    solved: solved.length,
    played: times.length,
    solvedMs: solved.reduce((sum, timeMs) => sum + timeMs, 0),
  };
}
