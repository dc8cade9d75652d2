import { readFileSync } from 'node:fs';
import { randomAt } from '../../src/core/random.ts';
import { review } from '../../src/games/2048/coach/review.ts';
import { HORIZON_MOVES } from '../../src/games/2048/coach/safety.ts';
import { rateMoves, search } from '../../src/games/2048/coach/search.ts';
import { parseWeights } from '../../src/games/2048/coach/weights.ts';
import { playInPlace, RULES } from '../../src/games/2048/rules/position.ts';
import { Timeline } from '../../src/games/2048/rules/timeline.ts';

export const COACH_FILE = readFileSync('public/coach.bin');
export const weights = parseWeights(COACH_FILE);
export const termsOf = (rules = 'standard') => ({ weights, fourChance: RULES[rules].fourChance });

/** The coach's own game. `instead` may put another move in the place of any of its moves. */
export function playCoached(start, budget, mostMoves, instead = () => undefined) {
  const timeline = new Timeline(start);
  while (timeline.position.moves < mostMoves) {
    const [best] = search(timeline.position.board, termsOf(start.rules), budget);
    if (!best) break;
    timeline.play(instead(timeline.position, best.direction) ?? best.direction);
  }
  return { ...start, letters: timeline.letters, position: timeline.position };
}

export function reviewOf(game) {
  const steps = review(weights, game, game.letters);
  for (const progress = []; ;) {
    const { done, value } = steps.next();
    if (done) return { ...value, progress };
    progress.push(value);
  }
}

/**
 * Plays a move and then on, by the rules and with no look-ahead, against a clock that stops at random.
 * Gives the share of games that outlive it, and the share that the very next tile ends.
 */
export function playouts(board, direction, games, firstSeed = 0) {
  const terms = termsOf();
  let [lasted, ended] = [0, 0];
  for (let seed = firstSeed; seed < firstSeed + games; seed++) {
    const stopsAt = 1 + Math.log(randomAt(seed, -9)) / Math.log(1 - 1 / HORIZON_MOVES);
    const position = { board: [...board], score: 0, moves: 0, wonAt: null };
    let move = direction;
    while (move && position.moves < stopsAt) {
      playInPlace(position, { size: 4, rules: 'standard', seed }, move);
      move = rateMoves(position.board, terms, 0)[0]?.direction;
    }
    if (move) lasted++;
    else if (position.moves === 1) ended++;
  }
  return { safety: lasted / games, ended: ended / games };
}

/** How many copies of the coach's file a page's browser has kept. */
export const keptCoaches = (page) =>
  page.evaluate(async () => {
    const names = (await caches.keys()).filter((name) => name.startsWith('twofour-coach'));
    return (await Promise.all(names.map(async (name) => (await caches.open(name)).keys()))).flat()
      .length;
  });
