// Fits the weights in coach/safety.ts, and prints them.
import { seededRandom } from '../../src/core/random.ts';
import { featuresOf, safetyOf } from '../../src/games/2048/coach/safety.ts';
import { search } from '../../src/games/2048/coach/search.ts';
import { DIRECTIONS, slide } from '../../src/games/2048/rules/slide.ts';
import { casualPlayerLasts, playCoached } from '../support/games.ts';

const [GAMES, PLAYOUTS, FIRST_SEED] = [200, 10, 500_000];
const random = seededRandom(FIRST_SEED);
const samples = [];

// Players of mixed skill, who now and then make any move at all.
for (let game = 0; game < GAMES; game++) {
  const start = { size: 4, rules: 'standard', seed: FIRST_SEED + game };
  playCoached(start, [4, 200, 2_000][game % 3], 2_000, ({ board, moves }) => {
    if (moves % 23 === 0) {
      const x = featuresOf(board, search(board, 20_000, 0.1).moves[0].value);
      const lasted = Array.from({ length: PLAYOUTS }, () =>
        casualPlayerLasts(board, Math.floor(random() * 2 ** 32)),
      );
      samples.push({ x, y: lasted.filter(Boolean).length / PLAYOUTS });
    }
    const slip = DIRECTIONS[Math.floor(random() * 100)];
    return slip && slide(board, slip).moved ? slip : undefined;
  });
}

let weights = [0, 0, 0, 0];
let velocity = [0, 0, 0, 0];
for (let step = 0; step < 5_000; step++) {
  const slope = [0, 0, 0, 0];
  for (const { x, y } of samples) {
    const error = y - safetyOf(x, weights);
    x.forEach((value, at) => (slope[at] += (error * value) / samples.length));
  }
  // Momentum, since the features are far from independent.
  velocity = velocity.map((speed, at) => 0.99 * speed + 0.02 * slope[at]);
  weights = weights.map((weight, at) => weight + velocity[at]);
}
console.log(`WEIGHTS = [${weights.map((weight) => weight.toFixed(3)).join(', ')}]`);

console.log(
  `Of ${samples.length} positions, by predicted safety, the share of playouts that lasted:`,
);
for (let band = 0; band < 5; band++) {
  const inBand = samples.filter(({ x }) => Math.floor(5 * safetyOf(x, weights)) === band);
  const lasted = inBand.reduce((sum, { y }) => sum + y, 0) / inBand.length;
  console.log(`${20 * band}–${20 * band + 20}%: ${(100 * lasted).toFixed(0)}% of ${inBand.length}`);
}
