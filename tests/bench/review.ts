import { seededRandom, shuffled } from '../../src/core/random.ts';
import { CLOSE_DEPTH } from '../../src/games/2048/coach/review.ts';
import { rateMoves } from '../../src/games/2048/coach/search.ts';
import { parseBoard } from '../../src/games/2048/rules/board-text.ts';
import { canSlide, DIRECTIONS } from '../../src/games/2048/rules/slide.ts';
import { Timeline } from '../../src/games/2048/rules/timeline.ts';
import { playCoached, playouts, reviewOf, termsOf } from '../support/coach.ts';
import { playGreedily } from '../support/games.ts';
import { report } from './report.ts';

const GAMES = 6;
/** Each figure is checked by this many playouts, and groups of figures are then compared. */
const PLAYOUTS = Number(process.env.PLAYOUTS ?? 100);
const random = seededRandom(1);
let seed = 0;
const played = (board, direction, games = PLAYOUTS) =>
  playouts(board, direction, games, (seed += games));
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const points = (share) => (100 * share).toFixed(1);

/** The coach at a glance, with this share of its moves made at random. */
const slipping = (share) => (start) =>
  playCoached(start, 4, 3_000, ({ board }) =>
    random() < share
      ? shuffled(DIRECTIONS, random).find((move) => canSlide(board, move))
      : undefined,
  );
const PLAYERS = {
  'At random': slipping(1),
  'Keeping the board empty': playGreedily,
  'One slip in 10': slipping(0.1),
  'One slip in 50': slipping(0.02),
};

const [costs, safeties, endings] = [[], [], []];
for (const [name, play] of Object.entries(PLAYERS)) {
  const games = Array.from({ length: GAMES }, (_, each) =>
    play({ size: 4, rules: 'standard', seed: 101 + each }),
  );
  const start = performance.now();
  const reviews = games.map(reviewOf);
  const mistakes = reviews.flatMap((review) => review.mistakes);
  console.log(
    `${name}: ${mean(games.map(({ letters }) => letters.length)).toFixed(0)} moves, ` +
      `accuracy ${points(mean(reviews.map(({ accuracy }) => accuracy)))}%, ${mistakes.length} mistakes, ` +
      `${mistakes.filter(({ reason }) => reason).length} with a reason, ${((performance.now() - start) / GAMES).toFixed(0)} ms a review`,
  );
  for (const { board, played: worse, better, cost, reason } of mistakes.filter(
    (_, at) => at % 2 === 0,
  )) {
    const [own, best] = [played(board, worse), played(board, better)];
    costs.push([cost, best.safety - own.safety]);
    if (reason?.kind === 'end') endings.push([reason.chance, own.ended]);
  }
  games.forEach((game, each) => {
    const { safety } = reviews[each];
    for (const at of [safety.length >> 1, safety.length - 8, safety.length - 2]) {
      const { board } = new Timeline(game, game.letters, at).position;
      safeties.push([
        safety[at],
        played(board, rateMoves(board, termsOf(), 1)[0].direction).safety,
      ]);
    }
  });
}

function compare(what, pairs, bounds) {
  bounds.slice(1).forEach((below, place) => {
    const own = pairs.filter(([shown]) => shown >= bounds[place] && shown < below);
    if (own.length === 0) return;
    const [shown, real] = [0, 1].map((side) => mean(own.map((pair) => pair[side])));
    const span = `${points(bounds[place])} to ${points(Math.min(below, 1))}`;
    report(
      `${what} of ${span}, ${own.length} figures: shown ${points(shown)}, by playouts ${points(real)}. Off by`,
      100 * Math.abs(shown - real),
      'points',
      5,
    );
  });
}
compare('Cost', costs, [0.02, 0.05, 0.15, 1.01]);
compare('Safety', safeties, [0, 0.6, 0.85, 1.01]);
compare('Chance of the end', endings, [0, 1.01]);

const board = parseBoard('2 4 _ 2 / 64 16 4 2 / 4 32 16 4 / 64 2 32 16');
for (const { direction, safety } of rateMoves(board, termsOf(), CLOSE_DEPTH))
  console.log(
    `On a crowded board, ${direction}: shown ${points(safety)}, by playouts ${points(played(board, direction, 10 * PLAYOUTS).safety)}`,
  );
