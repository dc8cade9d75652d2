import { expose } from 'comlink';
import type { Rating } from '../../coach/grades.ts';
import { CLOSE_DEPTH, review, type Review } from '../../coach/review.ts';
import { rateMoves, search } from '../../coach/search.ts';
import { parseWeights, type Weights } from '../../coach/weights.ts';
import type { Start } from '../../rules/position.ts';
import type { Board } from '../../rules/slide.ts';

let weights: Weights = new Int16Array();

/** A hint is asked for with the board alone, so the coach can't know the next tile. */
const coach = {
  learn(file: ArrayBuffer): void {
    weights = parseWeights(new Uint8Array(file));
    // The engine compiles the search in steps, and has taken the last after this much work.
    coach.rate([2, 4, 8, 64, 0, 2, 16, 32, 0, 0, 4, 2, 0, 0, 0, 2], 0.1);
  },
  hint: (board: Board, fourChance: number): Rating[] => search(board, { weights, fourChance }),
  rate: (board: Board, fourChance: number): Rating[] =>
    rateMoves(board, { weights, fourChance }, CLOSE_DEPTH),
  review(start: Start, letters: string, onprogress?: (share: number) => void): Review {
    const steps = review(weights, start, letters);
    for (let told = 0; ;) {
      const { done, value } = steps.next();
      if (done) return value;
      if (value - told > 0.01) onprogress?.((told = value));
    }
  },
};
export type Coach = typeof coach;

expose(coach);
postMessage('ready');
