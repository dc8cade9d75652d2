import { required } from '../../../../core/failures.ts';
import { shuffled, type Random } from '../../../../core/random.ts';
import { HIGHEST_CARD, type Cards } from '../arithmetic/cards.ts';
import { plainestMethod } from '../solver/hand-methods.ts';
import { isAtLevel, isSolvable, needsFraction } from '../solver/levels.ts';
import { methodNamed, type Method } from '../solver/method-names.ts';
import { methodsOf } from '../solver/methods.ts';
import { drawCards, isRatedDeck, type Deck } from './decks.ts';
import { firstLevel, RATED_LEVELS, type Level } from './level-names.ts';
import { allHands, handKey } from './hands.ts';
import { limitOf, mayHaveNone } from './limits.ts';
import { isMixed, type Settings } from './settings.ts';

/** At a chosen level. With no level, they come as often as the cards fall. */
const UNSOLVABLE_SHARE = 0.15;
/** After this many draws the level's hands are used up, and one may come again. */
const FRESH_DRAWS = 1_500;
/** The other decks have too many hands to list, so this many are drawn to stand for them. */
const DRAWS_A_PILE = 5_000;

/** What hands are dealt by. */
export type Kind = Level | Method;

function kindFor({ level, rounds }: Settings, round: number): Kind | null {
  if (level !== 'rising') return level === 'any' ? null : level;
  const { length } = RATED_LEVELS;
  return RATED_LEVELS[Math.floor((round * length) / Math.max(rounds, length))] ?? 'expert';
}

/**
 * The hands among which those of a kind are found, shuffled. The first two levels have a range of
 * their own. A method's start with those where it is the plainest way.
 */
export function pileOf(kind: Kind, deck: Deck, random: Random): Cards[] {
  if (kind === 'starter') return shuffled(allHands(10, 3), random);
  if (kind === 'adding') return shuffled([...allHands(10, 3), ...allHands(10)], random);
  if (!methodNamed(kind) && !isRatedDeck(deck))
    return Array.from({ length: DRAWS_A_PILE }, () => drawCards(deck, random));
  const hands = shuffled(allHands(isRatedDeck(deck) ? deck : HIGHEST_CARD), random);
  if (!methodNamed(kind)) return hands;
  const plainest = new Set(hands.filter((cards) => plainestMethod(cards) === kind));
  return [...plainest, ...hands.filter((cards) => !plainest.has(cards))];
}

export function isOfKind(cards: Cards, kind: Kind): boolean {
  const method = methodNamed(kind);
  if (!method) return isAtLevel(cards, kind as Level);
  const plainest = plainestMethod(cards);
  return plainest === method || (!!plainest && methodsOf(cards).includes(method));
}

export function dealCards(settings: Settings, earlier: readonly Cards[], random: Random): Cards {
  const own = settings.hands[earlier.length];
  if (own) return own;
  const { highest: deck, unsolvable, wholeSteps } = settings;
  const kind = kindFor(settings, earlier.length);
  const seen = new Set(earlier.map(handKey));
  const wantsNone = !!kind && !firstLevel(kind) && unsolvable && random() < UNSOLVABLE_SHARE;
  if (kind && !wantsNone && (firstLevel(kind) ?? methodNamed(kind))) {
    const pile = pileOf(kind, deck, random);
    const cards =
      pile.find((hand) => !seen.has(handKey(hand)) && isOfKind(hand, kind)) ??
      pile.find((hand) => isOfKind(hand, kind));
    return shuffled(required(cards, 'hand of the kind'), random);
  }
  const suits = (cards: Cards): boolean => {
    if (!isSolvable(cards)) return kind === null ? unsolvable : wantsNone;
    if (wantsNone || (wholeSteps && deck !== 'fractions' && needsFraction(cards))) return false;
    return kind === null || isOfKind(cards, kind);
  };
  for (let draws = 0; ; draws++) {
    const cards = drawCards(deck, random);
    if ((draws > FRESH_DRAWS || !seen.has(handKey(cards))) && suits(cards)) return cards;
  }
}

/** What a player may know. The host's own hands stay hidden, and only their number shows. */
export function publicSettings(settings: Settings): Settings {
  const { hands, rounds, level } = settings;
  const isIdle = isMixed(settings) || (hands.length > 0 && !limitOf(settings));
  return {
    ...settings,
    hands: [],
    rounds: hands.length || rounds,
    ...(!settings.unsolvable && mayHaveNone(settings) && { listHasNone: true }),
    ownLevels: isMixed(settings),
    level: isIdle ? 'any' : level,
  };
}
