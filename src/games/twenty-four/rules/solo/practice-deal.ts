import { randomSeed, seededRandom, type Random } from '../../../../core/random.ts';
import type { Cards } from '../arithmetic/cards.ts';
import { isOfKind, pileOf } from '../hands/deal.ts';
import { handKey } from '../hands/hands.ts';
import { firstLevel } from '../hands/level-names.ts';
import { UNTIMED } from '../hands/settings.ts';
import { plainestMethod } from '../solver/hand-methods.ts';
import { levelAfter } from './auto.ts';
import { dueAmong, type Drill } from './drill.ts';
import { kindOf, poolOf, withHand, type Pool, type Practice } from './practice.ts';
import { newHand } from './solo-hand.ts';

/** Rates hands only as it comes to them, so that the first deal is quick on a slow phone. */
function draw(run: Practice, pool: Pool, random: Random): [Cards, Pool] {
  const [due, ...later] = pool.missed;
  if (due && due.dueAt <= pool.dealt) return [due.cards, { ...pool, missed: later }];
  const order = pileOf(kindOf(run), run.highest, seededRandom(pool.seed));
  // A newcomer's first hand came from outside the shuffle.
  const first = pool.dealt === 1 && handKey(run.hand?.cards ?? []);
  const found = order.findIndex(
    (cards, place) =>
      place >= pool.place && handKey(cards) !== first && isOfKind(cards, kindOf(run)),
  );
  const cards = order[found];
  if (cards) return [cards, { ...pool, place: found + 1 }];
  const again = draw(run, { ...pool, seed: randomSeed(random), place: 0 }, random);
  return handKey(again[0]) === handKey(run.hand?.cards ?? []) ? draw(run, pool, random) : again;
}

function followingForm(run: Practice): Practice {
  if (!run.auto || run.method) return run;
  const level = levelAfter(run.level, run.auto.form);
  if (level === run.level) return { ...run, auto: { form: run.auto.form } };
  return { ...run, level, auto: { form: 0, moved: run.auto.form > 0 ? 'up' : 'down' } };
}

/** Never two in a row, and none that the level or the method on the table would rule out. */
function dueFor(run: Practice, drills: readonly Drill[], now: number): Drill | undefined {
  if (run.hand?.isDrill) return undefined;
  const level = firstLevel(kindOf(run));
  return dueAmong(drills, now).find(
    ({ cards, limit }) =>
      handKey(cards) !== handKey(run.hand?.cards ?? []) &&
      (run.method ? plainestMethod(cards) === run.method : !level || limit === level),
  );
}

export function nextPractice(
  last: Practice,
  random: Random,
  now: number,
  drills: readonly Drill[] = [],
): Practice {
  const due = dueFor(last, drills, now);
  if (due) {
    const settings = { ...UNTIMED, level: due.limit ?? last.method ?? UNTIMED.level };
    const hand = newHand(due.cards, settings, random, now, last.hand);
    return { ...last, hand: { ...hand, isDrill: true } };
  }
  const run = followingForm(last);
  const [cards, pool] = draw(run, poolOf(run, random), random);
  return withHand(run, cards, pool, random, now);
}
