import { randomSeed, seededRandom, shuffled, type Random } from '../../../../core/random.ts';
import { candidatesFor } from '../hands/deal.ts';
import { handKey } from '../hands/hands.ts';
import { isAtLevel } from '../solver/levels.ts';
import { levelAfter } from './auto.ts';
import { poolOf, withHand, type Pool, type Practice } from './practice.ts';

/** Rates hands only as it comes to them, so that the first deal is quick on a slow phone. */
function draw(run: Practice, pool: Pool, random: Random): [number[], Pool] {
  const [due, ...later] = pool.missed;
  if (due && due.dueAt <= pool.dealt) return [due.cards, { ...pool, missed: later }];
  const order = shuffled(candidatesFor(run.level, run.highest), seededRandom(pool.seed));
  // A newcomer's first hand came from outside the shuffle.
  const first = pool.dealt === 1 && handKey(run.hand?.cards ?? []);
  const found = order.findIndex(
    (cards, place) =>
      place >= pool.place && handKey(cards) !== first && isAtLevel(cards, run.level),
  );
  const cards = order[found];
  if (cards) return [cards, { ...pool, place: found + 1 }];
  const again = draw(run, { ...pool, seed: randomSeed(random), place: 0 }, random);
  return handKey(again[0]) === handKey(run.hand?.cards ?? []) ? draw(run, pool, random) : again;
}

function followingForm(run: Practice): Practice {
  if (!run.auto) return run;
  const level = levelAfter(run.level, run.auto.form);
  if (level === run.level) return { ...run, auto: { form: run.auto.form } };
  return { ...run, level, auto: { form: 0, moved: run.auto.form > 0 ? 'up' : 'down' } };
}

export function nextPractice(last: Practice, random: Random, now: number): Practice {
  const run = followingForm(last);
  const [cards, pool] = draw(run, poolOf(run, random), random);
  return withHand(run, cards, pool, random, now);
}
