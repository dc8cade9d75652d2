import type { GameData } from './game.ts';
import type { Outcome } from './round.ts';

/** The rounds of a match that were played to the end, as a game's report reads them. */
export interface MatchResults<Data extends GameData = GameData> {
  settings: Data['settings'];
  /** In the order of the standings. */
  entrants: { id: number; name: string }[];
  rounds: {
    /** As the players saw it. A skipped round keeps its number. */
    number: number;
    deal: Data['deal'];
    turns: { entrant: number; progress: Data['progress']; outcome: Outcome }[];
  }[];
}

/** A spreadsheet's cell. Text stays text there. */
export type Cell = string | number | null;

/** The one definition of each figure, for a report's row and a TOP10's alike. */
export interface Figures {
  played: number;
  points: number;
  /** The most points in one round. */
  best: number;
  solved: number;
  /** The sum of the times of the right answers. */
  solvedMs: number;
  fastestWinMs: number | null;
}

export function addFigures(a: Figures, b: Figures): Figures {
  const fastest = Math.min(a.fastestWinMs ?? Infinity, b.fastestWinMs ?? Infinity);
  return {
    played: a.played + b.played,
    points: a.points + b.points,
    best: Math.max(a.best, b.best),
    solved: a.solved + b.solved,
    solvedMs: a.solvedMs + b.solvedMs,
    fastestWinMs: fastest < Infinity ? fastest : null,
  };
}

export function figuresOf(outcomes: readonly Outcome[]): Figures {
  return outcomes
    .map(({ verdict, points, timeMs, wins }): Figures => {
      const solved = Number(verdict === 'correct');
      const fastestWinMs = wins ? timeMs : null;
      return { played: 1, points, best: points, solved, solvedMs: solved * timeMs, fastestWinMs };
    })
    .reduce(addFigures, {
      played: 0,
      points: 0,
      best: 0,
      solved: 0,
      solvedMs: 0,
      fastestWinMs: null,
    });
}

/** Of the right answers. */
export function meanMs({ solved, solvedMs }: Figures): number | null {
  return solved > 0 ? solvedMs / solved : null;
}

export function byEntrant({
  entrants,
  rounds,
}: MatchResults): (Figures & { id: number; name: string })[] {
  return entrants.map(({ id, name }) => ({
    id,
    name,
    ...figuresOf(
      rounds.flatMap(({ turns }) => turns.find(({ entrant }) => entrant === id)?.outcome ?? []),
    ),
  }));
}

export function secondsCell(ms: number | null | undefined): Cell {
  return typeof ms === 'number' ? Math.round(ms / 100) / 10 : null;
}
