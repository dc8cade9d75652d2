import { gameNamed, type Exercise, type Games } from '../../../core/game.ts';
import { nameKey } from '../../../core/players/names.ts';
import type { Outcome } from '../../../core/round.ts';
import type { Setup } from '../state.ts';
import { makePlayer, type Player } from './player.ts';
import { withoutPlayers, type Report } from './report.ts';
import { keysOf, ownKey, scoresOf, type Score, type ScoreSheet } from './score-sheet.ts';

/**
 * A match, cut down to what a TOP10 and a term need. Its figures lie in typed arrays, which the
 * database reads many times faster than objects.
 */
export interface MatchSummary {
  id: string;
  group: string;
  at: number;
  players: Player[];
  /** For each player: their id in the report, or 0. */
  seats: number[];
  /** Null once its points have been erased. */
  ranking: string | null;
  /** A `Figures` for each player, end to end. */
  scores: Int32Array;
  exercises: Exercise[];
  /** For each turn: a place in `players`, a place in `exercises`, and the time taken or MISSED. */
  turns: Int32Array;
}

/** A line in the list of reports. */
export interface ReportHead {
  id: string;
  at: number;
  setup: Setup;
  players: number;
}

const MISSED = -1;
export const NO_WIN = -1;

/** `timeMs` is the sum over the `correct` rounds. */
export type Figures = [
  rounds: number,
  points: number,
  best: number,
  correct: number,
  timeMs: number,
  fastestWinMs: number,
];
const FIGURES: Figures['length'] = 6;

function sum(numbers: readonly number[]): number {
  return numbers.reduce((a, b) => a + b, 0);
}

function figuresOf(outcomes: readonly Outcome[]): Figures {
  const points = outcomes.map((outcome) => outcome.points);
  const times = outcomes.filter(({ verdict }) => verdict === 'correct').map(({ timeMs }) => timeMs);
  const wins = outcomes.filter((outcome) => outcome.wins).map(({ timeMs }) => timeMs);
  return [
    outcomes.length,
    sum(points),
    points.length > 0 ? Math.max(...points) : 0,
    times.length,
    sum(times),
    wins.length > 0 ? Math.min(...wins) : NO_WIN,
  ];
}

export function figuresAt({ scores }: MatchSummary, place: number): Figures {
  const at = (offset: number): number => scores[place * FIGURES + offset] ?? 0;
  return [at(0), at(1), at(2), at(3), at(4), at(5)];
}

/** `place` is in the match's `players`, and `solvedMs` is null for an exercise that was missed. */
export function forEachTurn(
  { turns, exercises }: MatchSummary,
  visit: (place: number, exercise: Exercise, solvedMs: number | null) => void,
): void {
  for (let index = 0; index < turns.length; index += 3) {
    const exercise = exercises[turns[index + 1] ?? 0];
    const timeMs = turns[index + 2] ?? MISSED;
    if (exercise) visit(turns[index] ?? 0, exercise, timeMs === MISSED ? null : timeMs);
  }
}

interface Entrant {
  /** The latest. */
  score?: Score;
  outcomes: Outcome[];
  row?: Report['players'][number];
}

/** Pairs each scorer with their row in the report. Either may have been erased. */
function entrantsOf(sheets: readonly ScoreSheet[], report: Report | undefined): Entrant[] {
  const scorers = new Map<string, Entrant>();
  for (const score of sheets.flatMap(scoresOf)) {
    const id = score.seat ?? ownKey(score);
    scorers.set(id, { score, outcomes: [...(scorers.get(id)?.outcomes ?? []), score.outcome] });
  }
  const entrants = [...scorers.values()];
  for (const row of report?.players ?? []) {
    const entrant = entrants.find(({ score }) =>
      score?.seat ? score.seat.endsWith(`-${row.id}`) : score?.name === row.name,
    );
    if (entrant) entrant.row = row;
    else entrants.push({ outcomes: [], row });
  }
  return entrants;
}

function playerOf({ score, row }: Entrant): Player {
  const typed = row?.typedName ?? row?.name ?? '';
  if (!score) return makePlayer(typed, row?.device, row?.name);
  // The first release kept only the shown name with a score.
  if (!score.person) return makePlayer(typed || score.name, undefined, score.name);
  const name = [score.name, typed].find((each) => nameKey(each) === ownKey(score));
  return makePlayer(name ?? ownKey(score), score.device, score.name, keysOf(score));
}

function turnsOf(
  { setup, rounds }: Report,
  seats: readonly number[],
  games: Games,
): Pick<MatchSummary, 'exercises' | 'turns'> {
  const game = gameNamed(games, setup.game);
  const exercises: Exercise[] = [];
  const turns = rounds.flatMap((round) =>
    round.turns.flatMap(({ seat, progress, outcome }) => {
      const exercise = game.exerciseOf?.(setup.settings, round.deal, progress);
      if (!exercise || !outcome || !seats.includes(seat)) return [];
      const known = exercises.findIndex(
        ({ key, level }) => key === exercise.key && level === exercise.level,
      );
      return [
        seats.indexOf(seat),
        known < 0 ? exercises.push(exercise) - 1 : known,
        outcome.verdict === 'correct' ? outcome.timeMs : MISSED,
      ];
    }),
  );
  return { exercises, turns: Int32Array.from(turns) };
}

/** One summary for each group that the match's records name, which is nearly always one. */
export function summariseMatch(
  id: string,
  stored: Report | undefined,
  allSheets: readonly ScoreSheet[],
  games: Games,
): MatchSummary[] {
  const groups = new Set(
    [...allSheets, ...(stored ? [stored.setup] : [])].map(({ board }) => board),
  );
  return [...groups].map((group) => {
    const report = stored?.setup.board === group ? withoutPlayers(stored) : undefined;
    const sheets = allSheets
      .filter(({ board }) => board === group)
      .sort((a, b) => a.savedAt - b.savedAt);
    const entrants = entrantsOf(sheets, report);
    const seats = entrants.map(({ row }) => row?.id ?? 0);
    return {
      id,
      group,
      at: (report ?? sheets.at(-1))?.savedAt ?? 0,
      players: entrants.map(playerOf),
      seats,
      ranking: sheets[0]?.ranking.id ?? null,
      scores: Int32Array.from(entrants.flatMap(({ outcomes }) => figuresOf(outcomes))),
      ...(report ? turnsOf(report, seats, games) : { exercises: [], turns: new Int32Array() }),
    };
  });
}

export function headOf(id: string, report: Report): ReportHead {
  const { savedAt, setup, players } = withoutPlayers(report);
  return { id, at: savedAt, setup, players: players.length };
}
