import * as v from 'valibot';
import { latest, mergeByKey, nextStamp, type RecordType } from '../../core/record.ts';
import { CountSchema, FiniteSchema } from '../../core/schema.ts';
import { pairSchema, type Pair } from '../../games/twenty-four/rules/duel/players.ts';

export const [FEWEST_ENTRANTS, MOST_ENTRANTS] = [4, 64];

const ResultSchema = v.object({
  savedAt: FiniteSchema,
  /** It counts only while these two meet there, so a correction takes away whatever followed from the mistake. */
  between: pairSchema(CountSchema),
  /** Null once it has been taken back. */
  winner: v.nullable(CountSchema),
  score: v.optional(pairSchema(CountSchema)),
  /** The id of the duel that was played for it. Once that is here, it never decides again. */
  duel: v.optional(v.string()),
});
type Result = v.InferOutput<typeof ResultSchema>;

const KnockoutSchema = v.object({
  savedAt: FiniteSchema,
  title: v.string(),
  classId: v.string(),
  /** The top seed first. */
  entrants: v.pipe(
    v.array(v.union([v.object({ pupil: v.string() }), v.object({ name: v.string() })])),
    v.minLength(FEWEST_ENTRANTS),
    v.maxLength(MOST_ENTRANTS),
  ),
  /** By pairing. */
  results: v.record(v.string(), ResultSchema),
});
export type Knockout = v.InferOutput<typeof KnockoutSchema>;

export const knockouts: RecordType<Knockout> = {
  name: 'knockout',
  store: 'duels',
  schema: KnockoutSchema,
  merge: (a, b) => ({
    ...latest({ ...a, results: {} }, { ...b, results: {} }),
    results: mergeByKey(a.results, b.results, latest),
  }),
  isProgress: () => true,
};

export interface Pairing {
  key: string;
  /** From 0. */
  round: number;
  /** An entrant's place among the seeds, `bye`, or undefined until an earlier pairing is decided. */
  sides: Pair<number | 'bye' | undefined>;
  winner: number | undefined;
  score?: Pair<number>;
}

/** The seeds down the first round, so that the best meet last, and it is they who get any byes. */
function seeding(size: number): number[] {
  return size === 1 ? [0] : seeding(size / 2).flatMap((seed) => [seed, size - 1 - seed]);
}

export function meeting({ sides: [first, second] }: Pairing): Pair<number> | undefined {
  return typeof first === 'number' && typeof second === 'number' ? [first, second] : undefined;
}

/** Round by round, with the final last. */
export function bracketOf({ entrants, results }: Knockout): Pairing[][] {
  let field: Pairing['sides'][number][] = seeding(2 ** Math.ceil(Math.log2(entrants.length))).map(
    (seed) => (seed < entrants.length ? seed : 'bye'),
  );
  const rounds: Pairing[][] = [];
  while (field.length > 1) {
    const round = rounds.length;
    const pairings = Array.from({ length: field.length / 2 }, (_, place): Pairing => {
      const [key, first, second] = [`${round}-${place}`, field[2 * place], field[2 * place + 1]];
      const pairing = { key, round, sides: [first, second] as Pairing['sides'] };
      if (second === 'bye') return { ...pairing, winner: Number(first) };
      const { between, winner, score } = results[key] ?? {};
      const counts = between && between[0] === first && between[1] === second && winner !== null;
      return counts ? { ...pairing, winner, score } : { ...pairing, winner: undefined };
    });
    rounds.push(pairings);
    field = pairings.map(({ winner }) => winner);
  }
  return rounds;
}

export function decide(
  knockout: Knockout,
  pairing: Pairing,
  result: Pick<Result, 'winner' | 'score' | 'duel'>,
  now: number,
): Knockout {
  const between = meeting(pairing);
  if (!between) return knockout;
  const before = knockout.results[pairing.key];
  const own = {
    ...(before?.duel && { duel: before.duel }),
    ...result,
    between,
    savedAt: nextStamp(before, now),
  };
  return {
    ...knockout,
    savedAt: nextStamp(knockout, now),
    results: { ...knockout.results, [pairing.key]: own },
  };
}

export function toPlay(knockout: Knockout): Pairing[] {
  return bracketOf(knockout)
    .flat()
    .filter((pairing) => meeting(pairing) && pairing.winner === undefined);
}

/** How many later results rest on this one. */
export function restingOn(knockout: Knockout, pairing: Pairing): number {
  const decided = (each: Knockout): number =>
    bracketOf(each)
      .flat()
      .filter(({ round, winner }) => round > pairing.round && winner !== undefined).length;
  return decided(knockout) - decided(decide(knockout, pairing, { winner: null }, 0));
}

/** The first `count` of those who are in order of merit, and any who are level with the last of them. */
export function topOf<One extends { merit: number | undefined }>(
  ranked: readonly One[],
  count: number,
): One[] {
  const least = ranked[count - 1]?.merit;
  return ranked.filter(
    ({ merit }, place) => place < count || (merit !== undefined && merit === least),
  );
}
