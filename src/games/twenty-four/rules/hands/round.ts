import * as v from 'valibot';
import { required } from '../../../../core/failures.ts';
import type { Random } from '../../../../core/random.ts';
import { levelIn, type Progress } from '../answer/progress.ts';
import type { FirstLevel } from '../arithmetic/first-levels.ts';
import { dealCards } from './deal.ts';
import { CardsSchema } from './hands.ts';
import { limitOf } from './limits.ts';
import { isMixed, type Settings } from './settings.ts';
import { firstLevel, LEVELS, type Level } from './level-names.ts';

/** For a player who has chosen none. */
export const USUAL_LEVEL: Level = 'easy';

/** One hand for everyone, or one for each level, lowest first. */
export const DealSchema = v.pipe(
  v.array(v.object({ cards: CardsSchema, level: v.optional(v.picklist(LEVELS)) })),
  v.minLength(1),
);
export type Deal = v.InferOutput<typeof DealSchema>;

/** What one player has to solve. */
export interface Task {
  cards: number[];
  /** Where the level limits the steps. */
  limit?: FirstLevel;
}

export function dealRound(settings: Settings, earlier: readonly Deal[], random: Random): Deal {
  const dealt = earlier.flat().map(({ cards }) => cards);
  if (!isMixed(settings)) return [{ cards: dealCards(settings, dealt, random) }];
  return LEVELS.map((level) => {
    const cards = dealCards({ ...settings, level, unsolvable: false }, dealt, random);
    dealt.push(cards);
    return { cards, level };
  });
}

/** The hand of a player at this level. */
export function handAt(deal: Deal, level: Level = USUAL_LEVEL): Deal[number] {
  return required(
    deal.find((hand) => (hand.level ?? level) === level),
    'hand',
  );
}

export function taskOf(settings: Settings, deal: Deal, level?: Level): Task {
  const hand = handAt(deal, level);
  return { cards: hand.cards, limit: hand.level ? firstLevel(hand.level) : limitOf(settings) };
}

/** The hands that anyone is playing. With no players, it is all of them. */
export function handsInPlay(deal: Deal, progresses: readonly Progress[]): Deal {
  const played = new Set(progresses.map(levelIn));
  return deal.filter(({ level }) => played.has(level) || played.size === 0);
}
