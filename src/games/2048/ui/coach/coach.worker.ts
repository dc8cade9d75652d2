import { expose } from 'comlink';
import type { Rating } from '../../coach/grades.ts';
import { bestMove } from '../../coach/index.ts';
import { review, type Review } from '../../coach/review.ts';
import { rateMoves } from '../../coach/safety.ts';
import type { Start } from '../../rules/position.ts';
import type { Board, Direction } from '../../rules/slide.ts';

const HINT_BUDGET = 200_000;
const WATCH_BUDGET = 70_000;
/** Long enough for a question that was waiting for the worker to arrive first. */
const WARM_UP_AFTER_MS = 100;

/** A hint or a move is asked for with the board alone, so the coach can't know the next tile. */
const coach = {
  hint: (board: Board, fourChance: number): Rating[] => rateMoves(board, HINT_BUDGET, fourChance),
  move: (board: Board, fourChance: number): Direction | null =>
    bestMove(board, WATCH_BUDGET, fourChance),
  review(start: Start, letters: string, onprogress: (share: number) => void): Review {
    const steps = review(start, letters);
    for (let told = 0; ;) {
      const { done, value } = steps.next();
      if (done) return value;
      if (value - told > 0.01) onprogress((told = value));
    }
  },
};
export type Coach = typeof coach;

let isAsked = false;
addEventListener('message', () => (isAsked = true));
expose(coach);
postMessage('ready');

/** The engine compiles the search in steps, and has taken the last after a few hints' work. */
function warmUp([top, ...rest]: number[]): void {
  if (top === undefined || isAsked) return;
  coach.hint([2, 4, 8, top, 0, 2, 16, 32, 0, 0, 4, 2, 0, 0, 0, 2], 0.1);
  setTimeout(warmUp, 0, rest);
}

// A task at a time, so that a player who asks at once doesn't wait for it.
setTimeout(warmUp, WARM_UP_AFTER_MS, [64, 256, 1024]);
