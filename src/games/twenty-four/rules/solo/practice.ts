import * as v from 'valibot';
import { randomSeed, seededRandom, shuffled, type Random } from '../../../../core/random.ts';
import { canonical, higher, mergeByKey } from '../../../../core/record.ts';
import { CountSchema, FiniteSchema, SeedSchema } from '../../../../core/schema.ts';
import { candidatesFor } from '../hands/deal.ts';
import { CardsSchema, handKey } from '../hands/hands.ts';
import { CARD_RANGES, UNTIMED } from '../hands/settings.ts';
import { firstLevel, isAtLevel, LEVELS, type Level } from '../solver/levels.ts';
import { formAfter, levelAfter } from './auto.ts';
import { RUN_ENTRIES, runRecords, type Mode } from './runs.ts';
import { markOf, newHand } from './solo-hand.ts';

/** A missed hand comes back after this many others. */
const COME_BACK_AFTER = 4;

const PoolSchema = v.object({
  /** With the seed, a place in a shuffle of all hands: none repeats until the end is reached. */
  seed: SeedSchema,
  place: CountSchema,
  dealt: CountSchema,
  missed: v.array(v.object({ cards: CardsSchema, dueAt: CountSchema })),
});
type Pool = v.InferOutput<typeof PoolSchema>;

const PracticeSchema = v.object({
  ...RUN_ENTRIES,
  level: v.picklist(LEVELS),
  /** Where the level follows the player: their form at it, and how it moved for this hand. */
  auto: v.nullable(v.object({ form: FiniteSchema, moved: v.optional(v.picklist(['up', 'down'])) })),
  highest: v.picklist(CARD_RANGES),
  /** Until a new player has finished a hand, each is guided. */
  guided: v.boolean(),
  /** How many hands have led to this level. */
  dealt: CountSchema,
  pools: v.record(v.string(), PoolSchema),
});
export type Practice = v.InferOutput<typeof PracticeSchema>;

function poolKey({ level, highest }: Practice): string {
  return firstLevel(level) ?? `${level}-${highest}`;
}

function withPool(run: Practice, pool: Pool): Practice {
  return { ...run, pools: { ...run.pools, [poolKey(run)]: pool } };
}

/** Rates hands only as it comes to them, so that the first deal is quick on a slow phone. */
function draw(run: Practice, pool: Pool, random: Random): [number[], Pool] {
  const [due, ...later] = pool.missed;
  if (due && due.dueAt <= pool.dealt) return [due.cards, { ...pool, missed: later }];
  const order = shuffled(candidatesFor(run.level, run.highest), seededRandom(pool.seed));
  const found = order.findIndex(
    (cards, place) => place >= pool.place && isAtLevel(cards, run.level),
  );
  const cards = order[found];
  if (cards) return [cards, { ...pool, place: found + 1 }];
  const again = draw(run, { ...pool, seed: randomSeed(random), place: 0 }, random);
  return handKey(again[0]) === handKey(run.hand?.cards ?? []) ? draw(run, pool, random) : again;
}

export type LevelChoice = Level | 'auto';

export function choiceOf({ auto, level }: Practice): LevelChoice {
  return auto ? 'auto' : level;
}

/** Auto goes on from the level that the player was at. */
export function withChoice(run: Practice, choice: LevelChoice): Practice {
  return choice === 'auto'
    ? { ...run, auto: run.auto ?? { form: 0 } }
    : { ...run, level: choice, auto: null };
}

function followingForm(run: Practice): Practice {
  if (!run.auto) return run;
  const level = levelAfter(run.level, run.auto.form);
  if (level === run.level) return { ...run, auto: { form: run.auto.form } };
  return { ...run, level, auto: { form: 0, moved: run.auto.form > 0 ? 'up' : 'down' } };
}

export function nextPractice(last: Practice, random: Random, now: number): Practice {
  const run = followingForm(last);
  const before = run.pools[poolKey(run)] ?? {
    seed: randomSeed(random),
    place: 0,
    dealt: 0,
    missed: [],
  };
  const [cards, pool] = draw(run, before, random);
  const hand = newHand(
    shuffled(cards, random),
    { ...UNTIMED, level: run.level },
    random,
    now,
    run.hand,
  );
  return { ...withPool(run, { ...pool, dealt: pool.dealt + 1 }), dealt: run.dealt + 1, hand };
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
    // A guided hand says nothing of the player.
    const form = auto && !guided ? { form: formAfter(auto.form, hand, level) } : auto;
    const run = { ...before, auto: form, guided: false };
    const pool = run.pools[poolKey(run)];
    if (!pool || markOf(hand) !== 'missed') return run;
    return withPool(run, {
      ...pool,
      missed: [...pool.missed, { cards: hand.cards, dueAt: pool.dealt + COME_BACK_AFTER }],
    });
  },
};
