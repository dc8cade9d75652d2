import { DIRECTIONS, isOver, type Board } from '../rules/slide.ts';
import { begin, deepen, ILLEGAL, MAX_DEPTH, remainingBudget, type Terms } from './expectimax.ts';
import type { Rating } from './grades.ts';
import { halvesOf } from './pack.ts';
import { SAFEST } from './safety.ts';

/** How many boards a hint may look up. */
const BUDGET = 3_000;
/** It plans to use this share of them, and as large a share again as the risk on the board. */
const LEAST_SHARE = 0.15;
/** In log-odds. A move that is this far behind the best is not searched any deeper. */
const OUT_OF_IT_BY = 0.04;
/** A step deeper is taken to cost at most this many times the last one. */
const MOST_GROWTH = 5;

const bestFirst = (a: Rating, b: Rating): number => b.safety - a.safety;

function scaled(moves: readonly Rating[]): Rating[] {
  return moves.map(({ direction, safety }) => ({ direction, safety: SAFEST * safety }));
}

function glance(board: Board, terms: Terms, budget: number): Rating[] {
  const halves = halvesOf(board);
  if (isOver(board)) return [];
  const looks = begin(halves, terms, budget);
  return DIRECTIONS.map((direction, move) => ({ direction, safety: looks[move] ?? ILLEGAL }))
    .filter(({ safety }) => safety !== ILLEGAL)
    .sort(bestFirst);
}

/** Undefined when the budget ran out on the way. */
function deeper(moves: readonly Rating[], depth: number): Rating[] | undefined {
  const rated = moves.flatMap(({ direction }) => {
    const safety = deepen(DIRECTIONS.indexOf(direction), depth);
    return safety === null ? [] : { direction, safety };
  });
  return rated.length === moves.length ? rated.sort(bestFirst) : undefined;
}

/** Every legal move, best first, each searched as deeply as the others. It is for figures that are shown. */
export function rateMoves(board: Board, terms: Terms, depth: number): Rating[] {
  const moves = glance(board, terms, Infinity);
  return scaled(depth > 0 ? (deeper(moves, depth) ?? moves) : moves);
}

/**
 * Every legal move, best first. It searches ever deeper while there is a choice and the next step
 * looks affordable. A move that is left behind stays as far behind as it was then.
 */
export function search(board: Board, terms: Terms, budget = BUDGET): Rating[] {
  let open = glance(board, terms, budget);
  const behind: (Rating & { best: number })[] = [];
  let lastCost = 4;
  for (let depth = 1; depth <= MAX_DEPTH && open.length > 1; depth++) {
    const before = remainingBudget();
    const rated = deeper(open, depth);
    if (!rated) break;
    const best = rated[0]?.safety ?? 0;
    open = rated.filter(({ safety }) => safety >= best - OUT_OF_IT_BY * best * (1 - best));
    behind.push(...rated.slice(open.length).map((move) => ({ ...move, best })));
    const cost = Math.max(4, before - remainingBudget());
    const spare = remainingBudget() - budget * Math.max(0, best - LEAST_SHARE);
    if (depth > 1 && cost * Math.min(cost / lastCost, MOST_GROWTH) > spare) break;
    lastCost = cost;
  }
  const now = open[0]?.safety ?? 0;
  const rest = behind.map(({ direction, safety, best }) => ({
    direction,
    safety: (safety * now) / best,
  }));
  return scaled([...open, ...rest].sort(bestFirst));
}
