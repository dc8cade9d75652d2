import * as v from 'valibot';
import { CountSchema, OrdinalSchema } from '../../../../core/schema.ts';
import { METHODS } from '../solver/method-names.ts';
import { DECKS } from './decks.ts';
import { LEVELS } from './level-names.ts';
import { CardsSchema } from './hands.ts';

export const MAX_OWN_HANDS = 200;

export const SettingsSchema = v.object({
  rounds: v.pipe(OrdinalSchema, v.maxValue(MAX_OWN_HANDS)),
  /** Null when untimed. */
  seconds: v.nullable(v.pipe(CountSchema, v.minValue(15), v.maxValue(600))),
  highest: v.picklist(DECKS),
  /** Hands are dealt at a level, or else by a method. */
  level: v.picklist(['any', 'rising', ...LEVELS, ...METHODS]),
  /** Whether a hand may have no solution, and so whether "No solution" is an answer. */
  unsolvable: v.boolean(),
  wholeSteps: v.boolean(),
  retries: v.boolean(),
  penalty: v.boolean(),
  typedOnly: v.boolean(),
  /** Each player has a level, and is dealt its hand. */
  ownLevels: v.boolean(),
  /** The host gives a hint to a player who asks. */
  hints: v.boolean(),
  /** The host's own hands. When there are any, they are the rounds. */
  hands: v.pipe(v.array(CardsSchema), v.maxLength(MAX_OWN_HANDS)),
  /** For a guest, who is not shown the host's own hands: one of them has no solution. */
  listHasNone: v.optional(v.literal(true)),
});
export type Settings = v.InferOutput<typeof SettingsSchema>;

export const CLASSIC: Settings = {
  rounds: 5,
  seconds: 30,
  highest: 9,
  level: 'any',
  unsolvable: true,
  wholeSteps: false,
  retries: false,
  penalty: true,
  typedOnly: false,
  ownLevels: false,
  hints: false,
  hands: [],
};

export const FRIENDLY: Settings = {
  ...CLASSIC,
  seconds: 60,
  highest: 10,
  unsolvable: false,
  wholeSteps: true,
  retries: true,
  penalty: false,
};

/** For solo play, where a hand has no clock of its own. */
export const UNTIMED: Settings = { ...FRIENDLY, seconds: null, wholeSteps: false };

/** The host's own hands are for everyone. */
export function isMixed({ ownLevels, hands }: Settings): boolean {
  return ownLevels && hands.length === 0;
}

/** Where a mistake costs nothing, a player who has solved the hand may look for its other ways. */
export function allowsOtherWays({ retries, penalty }: Settings): boolean {
  return retries && !penalty;
}
