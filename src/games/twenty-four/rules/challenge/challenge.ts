import * as v from 'valibot';
import { fingerprint, randomText, type Random } from '../../../../core/random.ts';
import { canonical, higher, mergeByKey } from '../../../../core/record.ts';
import { FiniteSchema } from '../../../../core/schema.ts';
import { FIRST_LEVELS } from '../arithmetic/first-levels.ts';
import { CardsSchema, handPath } from '../hands/hands.ts';
import { firstLevel } from '../hands/level-names.ts';
import { UNTIMED } from '../hands/settings.ts';
import { RUN_ENTRIES, runRecords, type Mode } from '../solo/runs.ts';
import { PlayedSchema, type Played } from '../answer/played.ts';
import { newHand, playedOf } from '../solo/solo-hand.ts';
import { handsOf, type Coded } from './code.ts';

export const MAX_HANDS = 60;
export const GO_ID_LENGTH = 6;

/** For each hand, its time to a tenth of a second. Null where it was missed. */
export type Times = (number | null)[];

/** One person's go. It has no name, since a link can be passed on to anyone. */
export interface Go {
  id: string;
  times: Times;
}

const ChallengeSchema = v.object({
  ...RUN_ENTRIES,
  hands: v.pipe(v.array(CardsSchema), v.minLength(1), v.maxLength(MAX_HANDS)),
  limit: v.optional(v.picklist(FIRST_LEVELS)),
  code: v.optional(v.string()),
  /** The id of the player's own go. Empty until they start. */
  go: v.string(),
  played: v.array(PlayedSchema),
  /** By the id of their go, with when its link was opened. */
  rivals: v.record(
    v.string(),
    v.object({ at: FiniteSchema, times: v.array(v.nullable(FiniteSchema)) }),
  ),
});
export type Challenge = v.InferOutput<typeof ChallengeSchema>;

/** Each is under an id that follows from its hands, so a code and a link to them meet in one record. */
export const challenges = runRecords('24-challenge', ChallengeSchema, (stored, incoming) => {
  const own = (run: Challenge): Challenge => ({ ...run, rivals: {}, code: undefined });
  const [code] = [stored.code, incoming.code].sort();
  return {
    ...higher(own(stored), own(incoming), ({ played, savedAt, hand }) => [
      played.length,
      savedAt,
      canonical(hand),
    ]),
    code,
    rivals: mergeByKey(stored.rivals, incoming.rivals, (a, b) => higher(a, b, ({ at }) => [-at])),
  };
});

export function idOf({ hands }: Challenge): string {
  return fingerprint(hands.map(handPath).join());
}

export function newChallenge(deal: Pick<Challenge, 'hands' | 'limit' | 'code'>): Challenge {
  return { savedAt: 0, hand: null, go: '', played: [], rivals: {}, ...deal };
}

export function codedChallenge(coded: Coded): Challenge {
  const limit = firstLevel(coded.level);
  return newChallenge({ hands: handsOf(coded), code: coded.code, ...(limit && { limit }) });
}

/** Of hands that the player has just been through, as in a sprint with this id. */
export function playedChallenge(id: string, all: readonly Played[], now: number): Challenge {
  const played = all.slice(0, MAX_HANDS);
  const hands = played.map(({ cards }) => cards);
  return { ...newChallenge({ hands }), savedAt: now, go: id.slice(0, GO_ID_LENGTH), played };
}

export function isFinished({ hands, played }: Challenge): boolean {
  return played.length >= hands.length;
}

export function timesOf({ played }: Challenge): Times {
  return played.map(({ mark, timeMs }) =>
    mark === 'missed' ? null : Math.round(timeMs / 100) * 100,
  );
}

/** A link may hold the player's own go, and ones that they have had before. */
export function withRivals(run: Challenge, goes: readonly Go[], now: number): Challenge {
  const news = goes.filter(({ id }) => id !== run.go && !Object.hasOwn(run.rivals, id));
  if (news.length === 0) return run;
  const added = news.map(({ id, times }, place) => [id, { at: now - place, times }] as const);
  return { ...run, rivals: { ...run.rivals, ...Object.fromEntries(added) } };
}

/** The latest to be heard from comes first. */
export function rivalsOf({ rivals, go }: Challenge): Go[] {
  return Object.entries(rivals)
    .filter(([id]) => id !== go)
    .sort(([, a], [, b]) => b.at - a.at)
    .map(([id, { times }]) => ({ id, times }));
}

export function totalsOf(times: Times): { solved: number; timeMs: number } {
  const solved = times.filter((timeMs) => timeMs !== null);
  return { solved: solved.length, timeMs: solved.reduce((sum, timeMs) => sum + timeMs, 0) };
}

/** Above zero if the first is ahead: more hands solved, or as many in less time. */
export function leadOf(one: Times, other: Times): number {
  const [a, b] = [totalsOf(one), totalsOf(other)];
  return a.solved - b.solved || b.timeMs - a.timeMs;
}

/** Deals the next hand, or after the last one clears the table. */
export function nextChallengeHand(run: Challenge, random: Random, now: number): Challenge {
  const cards = run.hands[run.played.length];
  const { settings } = challengeMode(run);
  return {
    ...run,
    go: run.go || randomText(GO_ID_LENGTH, random),
    hand: cards ? newHand(cards, settings, random, now, run.hand) : null,
  };
}

/** Its clock runs on while the player is away, or they could think there for nothing. */
export function challengeMode(fresh: Challenge): Mode<Challenge> {
  return {
    records: challenges,
    settings: { ...UNTIMED, level: fresh.limit ?? 'any' },
    timed: true,
    fresh,
    count: (run, hand, now) => ({ ...run, played: [...run.played, playedOf(hand, now)] }),
  };
}
