import { required } from '../../../core/failures.ts';
import { RULES, type Start } from '../rules/position.ts';
import type { Board, Direction } from '../rules/slide.ts';
import { Timeline } from '../rules/timeline.ts';
import type { Terms } from './expectimax.ts';
import { isNearlyBest, MISTAKE_COST, type Rating } from './grades.ts';
import { reasonFor, type Reason } from './reasons.ts';
import { rateMoves, search } from './search.ts';
import type { Weights } from './weights.ts';

const GLANCE_DEPTH = 1;
/** The analysis board and the drill look as deeply, so that their figures are the review's. */
export const CLOSE_DEPTH = 3;
const SUSPECTS = 16;
const MOST_MISTAKES = 5;
/** Missing the same good move several times running is one mistake. */
const SAME_MISTAKE_MOVES = 2;
const LINE_MOVES = 5;

export interface Mistake {
  /** How many moves had been made before it. */
  at: number;
  board: Board;
  played: Direction;
  better: Direction;
  /** The safety that it gave away. */
  cost: number;
  reason: Reason | undefined;
  /** The better move and the coach's next ones, a letter each, with the tiles that this game would bring. */
  line: string;
}

export interface Review {
  /** Of the position before each move, and then of the last one. */
  safety: number[];
  /** Of the moves where there was a choice, the share that were the best or nearly. Null with none. */
  accuracy: number | null;
  /** In the order that they were played. */
  mistakes: Mistake[];
}

interface Turn {
  at: number;
  board: Board;
  played: Direction | undefined;
}

/** A turn that the coach has looked at. The last has no move of its own. */
interface Assessed extends Turn {
  ratings: Rating[];
  own: Rating | undefined;
  cost: number;
}

function turnsOf(timeline: Timeline): Turn[] {
  const turns: Turn[] = [];
  for (;;) {
    const { next, position } = timeline;
    const played = next && timeline.play(next) ? next : undefined;
    turns.push({ at: position.moves, board: position.board, played });
    if (!played) return turns;
  }
}

function assess(turn: Turn, terms: Terms, depth: number): Assessed {
  const ratings = rateMoves(turn.board, terms, depth);
  const own = ratings.find(({ direction }) => direction === turn.played);
  return { ...turn, ratings, own, cost: own && ratings[0] ? ratings[0].safety - own.safety : 0 };
}

function costliest(turns: readonly Assessed[]): Assessed[] {
  return turns.filter(({ cost }) => cost > 0).sort((a, b) => b.cost - a.cost);
}

function explain(
  { at, board, ratings, own, cost }: Assessed,
  timeline: Timeline,
  terms: Terms,
): Mistake {
  const [best, played] = [required(ratings[0], 'best move'), required(own, 'move')];
  let next: Rating | undefined = best;
  while (next && timeline.position.moves < at + LINE_MOVES) {
    timeline.play(next.direction);
    [next] = search(timeline.position.board, terms);
  }
  return {
    at,
    board,
    played: played.direction,
    better: best.direction,
    cost,
    reason: reasonFor(board, played, best, terms.fourChance),
    line: timeline.letters.slice(at, timeline.position.moves),
  };
}

function accuracyOf(turns: readonly Assessed[]): number | null {
  const choices = turns.flatMap(({ own, ratings: [best, other] }) =>
    own && best && other ? [isNearlyBest(own, best)] : [],
  );
  return choices.length > 0 ? choices.filter(Boolean).length / choices.length : null;
}

/**
 * Glances at every move, then looks hard at the suspects. It judges each from the board alone, so
 * bad luck is never blamed. Yields the share of the work that is done.
 */
export function* review(
  weights: Weights,
  start: Start,
  letters: string,
): Generator<number, Review> {
  const terms = { weights, fourChance: RULES[start.rules].fourChance };
  const played = turnsOf(new Timeline(start, letters, 0));
  const turns: Assessed[] = [];
  for (const turn of played)
    yield turns.push(assess(turn, terms, GLANCE_DEPTH)) / played.length / 2;

  const suspects = costliest(turns).slice(0, SUSPECTS);
  for (const [place, turn] of suspects.entries()) {
    turns[turn.at] = suspects[place] = assess(turn, terms, CLOSE_DEPTH);
    yield (1 + (place + 1) / suspects.length) / 2;
  }

  const worst: Assessed[] = [];
  for (const turn of costliest(suspects)) {
    const isRepeat = worst.some(({ at }) => Math.abs(at - turn.at) <= SAME_MISTAKE_MOVES);
    if (turn.cost >= MISTAKE_COST && !isRepeat && worst.length < MOST_MISTAKES) worst.push(turn);
  }
  return {
    safety: turns.map(({ ratings }) => ratings[0]?.safety ?? 0),
    accuracy: accuracyOf(turns),
    mistakes: worst
      .sort((a, b) => a.at - b.at)
      .map((turn) => explain(turn, new Timeline(start, letters, turn.at), terms)),
  };
}
