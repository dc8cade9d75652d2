import * as v from 'valibot';
import { required } from '../../../../core/failures.ts';
import type { Random } from '../../../../core/random.ts';
import { levelIn, type Progress } from '../answer/progress.ts';
import type { Task } from '../solver/advice.ts';
import { methodNamed } from '../solver/method-names.ts';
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
  const { cards } = hand;
  if (hand.level) return { cards, limit: firstLevel(hand.level) };
  const method = settings.hands.length === 0 ? methodNamed(settings.level) : undefined;
  return { cards, limit: limitOf(settings), method };
}

/** The hands that anyone is playing. With no players, it is all of them. */
export function handsInPlay(deal: Deal, progresses: readonly Progress[]): Deal {
  const played = new Set(progresses.map(levelIn));
  return deal.filter(({ level }) => played.has(level) || played.size === 0);
}
