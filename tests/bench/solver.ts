// Run in a process of its own, so that the time includes warming up the compiler.
import { seededRandom } from '../../src/core/random.ts';
import { dealCards } from '../../src/games/twenty-four/rules/hands/deal.ts';
import { DECKS } from '../../src/games/twenty-four/rules/hands/decks.ts';
import { allHands } from '../../src/games/twenty-four/rules/hands/hands.ts';
import { solve } from '../../src/games/twenty-four/rules/index.ts';
import { RATED_LEVELS } from '../../src/games/twenty-four/rules/hands/level-names.ts';
import { FRIENDLY } from '../../src/games/twenty-four/rules/hands/settings.ts';
import { METHODS } from '../../src/games/twenty-four/rules/solver/method-names.ts';
import { percentile, report } from './report.ts';

const BUDGET_SECONDS = 0.5;

const hands = allHands(13);
const start = process.cpuUsage();
const solutions = hands.reduce((sum, cards) => sum + solve(cards).length, 0);
const { user, system } = process.cpuUsage(start);
const seconds = (user + system) / 1e6;

console.log(
  `${hands.length} hands, ${solutions} solutions: ${seconds.toFixed(3)} s of CPU (budget ${BUDGET_SECONDS} s)`,
);
if (seconds > BUDGET_SECONDS) process.exitCode = 1;

const random = seededRandom(1);
const kinds = [
  ...DECKS.flatMap((highest) => RATED_LEVELS.map((level) => ({ highest, level }))),
  ...METHODS.map((level) => ({ highest: 13, level })),
];
const times = kinds.flatMap((kind) => {
  const dealt = [];
  return Array.from({ length: 30 }, () => {
    const before = performance.now();
    dealt.push(dealCards({ ...FRIENDLY, ...kind }, dealt, random));
    return performance.now() - before;
  });
});
report(`A deal, median of ${times.length}`, percentile(times, 0.5), 'ms');
report('  the slowest', percentile(times, 1), 'ms', 50);
