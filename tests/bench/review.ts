import { seededRandom } from '../../src/core/random.ts';
import { review } from '../../src/games/2048/coach/review.ts';
import { search } from '../../src/games/2048/coach/search.ts';
import { DIRECTIONS, slide } from '../../src/games/2048/rules/slide.ts';
import { Timeline } from '../../src/games/2048/rules/timeline.ts';
import { casualPlayerLasts, playCoached } from '../support/games.ts';
import { percentile, report } from './report.ts';

const [GAMES, MOVES, BUDGET, PLAYOUTS] = [20, 1_000, 70_000, 400];
/** The review’s threshold was chosen on seeds 1 to 20. */
const FIRST_SEED = 101;
const PLANT_AFTER = [300, 550, 800];
/** By playouts, which share no verdict with the review, a real mistake loses this much. */
const REAL_LOSS = 0.1;
const random = seededRandom(1);

const legal = (board) => DIRECTIONS.filter((direction) => slide(board, direction).moved);
const isCornered = (board) => [0, 3, 12, 15].some((cell) => board[cell] === Math.max(...board));

/** Each gives a bad move on this board, or none. */
const BLUNDERS = {
  'The biggest tile pulled out of its corner': (board, best) =>
    isCornered(board) && isCornered(slide(board, best).board)
      ? legal(board).find((direction) => !isCornered(slide(board, direction).board))
      : undefined,
  'The worst move, by a search of 2 million slides': (board) =>
    legal(board).length > 2 ? search(board, 2_000_000, 0.1).moves.at(-1).direction : undefined,
};

/** How much less often a casual player lasts after `played` than after `better`. */
function lossByPlayouts(game, at, played, better) {
  const { board } = new Timeline(game, game.letters, at).position;
  const lasts = (direction) =>
    Array.from({ length: PLAYOUTS }, () =>
      casualPlayerLasts(board, Math.floor(random() * 2 ** 32), direction),
    ).filter(Boolean).length / PLAYOUTS;
  return lasts(better) - lasts(played);
}

const seconds = [];
for (const [kind, blunder] of Object.entries(BLUNDERS)) {
  const count = { planted: 0, found: 0, real: 0, realFound: 0, good: 0, blamed: 0 };
  for (let seed = FIRST_SEED; seed < FIRST_SEED + GAMES; seed++) {
    const planted = [];
    const game = playCoached(
      { size: 4, rules: 'standard', seed },
      BUDGET,
      MOVES,
      ({ board, moves }, best) => {
        const played = moves >= PLANT_AFTER[planted.length] && blunder(board, best);
        if (!played || played === best) return undefined;
        planted.push({ at: moves, played, best });
        return played;
      },
    );
    const start = performance.now();
    const steps = review(game, game.letters);
    let step;
    do step = steps.next();
    while (!step.done);
    seconds.push((performance.now() - start) / 1000);

    const flagged = step.value.mistakes.map(({ at }) => at);
    for (const { at, played, best } of planted) {
      const isReal = lossByPlayouts(game, at, played, best) >= REAL_LOSS;
      count.planted++;
      count.found += flagged.includes(at);
      count.real += isReal;
      count.realFound += isReal && flagged.includes(at);
    }
    count.good += game.letters.length - planted.length;
    count.blamed += flagged.filter((at) => !planted.some((each) => each.at === at)).length;
  }
  console.log(
    `${kind}: found ${count.found} of ${count.planted}, and ${count.realFound} of the ${count.real} ` +
      `that playouts confirm. Blamed ${count.blamed} of the coach’s own ${count.good} moves.`,
  );
}
report(`Reviewing ${MOVES} moves, median`, percentile(seconds, 0.5), 's');
