import * as v from 'valibot';
import { randomSeed, shuffled, type Random } from '../../../../core/random.ts';
import { canonical, higher, mergeByKey } from '../../../../core/record.ts';
import { CountSchema, FiniteSchema, SeedSchema } from '../../../../core/schema.ts';
import type { Cards } from '../arithmetic/cards.ts';
import { HIGHEST_CARD, isRated } from '../arithmetic/cards.ts';
import type { Kind } from '../hands/deal.ts';
import { DECKS, isRatedDeck } from '../hands/decks.ts';
import { CardsSchema } from '../hands/hands.ts';
import { UNTIMED } from '../hands/settings.ts';
import { firstLevel, LEVELS } from '../hands/level-names.ts';
import { methodNamed, METHODS } from '../solver/method-names.ts';
import { formAfter } from './auto.ts';
import { RUN_ENTRIES, runRecords, type Mode } from './runs.ts';
import { markOf, newHand } from './solo-hand.ts';

/** A missed hand comes back after this many others. */
const COME_BACK_AFTER = 4;

/** Easy hands, each with a way that a child sees at once. */
export const FIRST_HANDS = [
  [1, 2, 3, 4],
  [1, 1, 3, 8],
  [1, 1, 4, 6],
  [2, 2, 2, 3],
  [4, 4, 8, 8],
  [5, 5, 7, 7],
  [6, 6, 6, 6],
];

const PoolSchema = v.object({
  /** With the seed, a place in a shuffle of all hands: none repeats until the end is reached. */
  seed: SeedSchema,
  place: CountSchema,
  dealt: CountSchema,
  missed: v.array(v.object({ cards: CardsSchema, dueAt: CountSchema })),
});
export type Pool = v.InferOutput<typeof PoolSchema>;

const PracticeSchema = v.object({
  ...RUN_ENTRIES,
  level: v.picklist(LEVELS),
  /** Where the level follows the player: their form at it, and how it moved for this hand. */
  auto: v.nullable(v.object({ form: FiniteSchema, moved: v.optional(v.picklist(['up', 'down'])) })),
  /** While there is one, hands are dealt by it, and the level waits. */
  method: v.optional(v.picklist(METHODS)),
  highest: v.picklist(DECKS),
  /** Until a new player has finished a hand, each is guided. */
  guided: v.boolean(),
  /** How many hands have led to this level. */
  dealt: CountSchema,
  pools: v.record(v.string(), PoolSchema),
});
export type Practice = v.InferOutput<typeof PracticeSchema>;

export function kindOf({ method, level }: Practice): Kind {
  return method ?? level;
}

function poolKey(run: Practice): string {
  return firstLevel(kindOf(run)) ?? `${kindOf(run)}-${run.highest}`;
}

function withPool(run: Practice, pool: Pool): Practice {
  return { ...run, pools: { ...run.pools, [poolKey(run)]: pool } };
}

export function poolOf(run: Practice, random: Random): Pool {
  return run.pools[poolKey(run)] ?? { seed: randomSeed(random), place: 0, dealt: 0, missed: [] };
}

export function withHand(
  run: Practice,
  cards: Cards,
  pool: Pool,
  random: Random,
  now: number,
): Practice {
  const settings = { ...UNTIMED, level: kindOf(run) };
  const hand = newHand(shuffled(cards, random), settings, random, now, run.hand);
  return { ...withPool(run, { ...pool, dealt: pool.dealt + 1 }), dealt: run.dealt + 1, hand };
}

/** A newcomer's table, which needs no solver. */
export function firstPractice(random: Random, now: number): Practice {
  const { fresh } = practice;
  const [cards = []] = shuffled(FIRST_HANDS, random);
  return withHand(fresh, cards, poolOf(fresh, random), random, now);
}

export type LevelChoice = Kind | 'auto';

export function choiceOf({ method, auto, level }: Practice): LevelChoice {
  return method ?? (auto ? 'auto' : level);
}

/** Auto goes on from the level that the player was at. */
export function withChoice(run: Practice, choice: LevelChoice): Practice {
  const atLevel = { ...run };
  delete atLevel.method;
  const [method, level] = [methodNamed(choice), LEVELS.find((each) => each === choice)];
  if (method)
    return { ...run, method, highest: isRatedDeck(run.highest) ? run.highest : HIGHEST_CARD };
  return level ? { ...atLevel, level, auto: null } : { ...atLevel, auto: run.auto ?? { form: 0 } };
}

export const practice: Mode<Practice> = {
  // The level comes from the copy with more play, so a look on a new phone takes nothing that was earned.
  records: runRecords('24-practice', PracticeSchema, (stored, incoming) => ({
    ...higher(stored, incoming, (run) => [
      run.dealt,
      run.savedAt,
      canonical({ ...run, pools: null }),
    ]),
    pools: mergeByKey(stored.pools, incoming.pools, (a, b) =>
      higher(a, b, ({ dealt, missed }) => [dealt, missed.length]),
    ),
  })),
  settings: UNTIMED,
  timed: false,
  fresh: {
    savedAt: 0,
    hand: null,
    level: 'easy',
    auto: { form: 0 },
    guided: true,
    highest: 10,
    dealt: 0,
    pools: {},
  },
  count(before, hand) {
    const { auto, level, guided } = before;
    const isOfLevel = !guided && !hand.method && !hand.isDrill && isRated(hand.cards);
    const form = auto && isOfLevel ? { form: formAfter(auto.form, hand, level) } : auto;
    const run = { ...before, auto: form, guided: false };
    const pool = run.pools[poolKey(run)];
    if (!pool || hand.isDrill || markOf(hand) !== 'missed') return run;
    return withPool(run, {
      ...pool,
      missed: [...pool.missed, { cards: hand.cards, dueAt: pool.dealt + COME_BACK_AFTER }],
    });
  },
};
