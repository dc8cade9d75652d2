import type { GameData } from './game.ts';
import type { Outcome } from './round.ts';

/** The rounds of a match that were played to the end, as a game's report reads them. */
export interface MatchResults<Data extends GameData = GameData> {
  settings: Data['settings'];
  /** In the order of the standings. */
  players: { id: number; name: string }[];
  rounds: {
    /** As the players saw it. A skipped round keeps its number. */
    number: number;
    deal: Data['deal'];
    turns: { seat: number; progress: Data['progress']; outcome: Outcome }[];
  }[];
}

/** A spreadsheet's cell. Text stays text there. */
export type Cell = string | number | null;

export interface Summary {
  points: number;
  played: number;
  solved: number;
  /** Of the correct answers. */
  meanMs: number | null;
}

export function summarise(turns: readonly { outcome: Outcome }[]): Summary {
  const outcomes = turns.map(({ outcome }) => outcome);
  const times = outcomes.filter(({ verdict }) => verdict === 'correct').map(({ timeMs }) => timeMs);
  return {
    points: outcomes.reduce((sum, { points }) => sum + points, 0),
    played: outcomes.length,
    solved: times.length,
    meanMs: times.length > 0 ? times.reduce((a, b) => a + b) / times.length : null,
  };
}

export function byPlayer({
  players,
  rounds,
}: MatchResults): (Summary & { id: number; name: string })[] {
  return players.map(({ id, name }) => ({
    id,
    name,
    ...summarise(rounds.flatMap(({ turns }) => turns.filter(({ seat }) => seat === id))),
  }));
}

export function secondsCell(ms: number | null | undefined): Cell {
  return typeof ms === 'number' ? Math.round(ms / 100) / 10 : null;
}
