import { required } from '../../../../core/failures.ts';
import { randomBelow, shuffled, type Random } from '../../../../core/random.ts';
import { isAtLevel, isSolvable, needsFraction } from '../solver/levels.ts';
import { firstLevel, RATED_LEVELS, type Level } from './level-names.ts';
import { allHands, handKey } from './hands.ts';
import { limitOf, mayHaveNone } from './limits.ts';
import { isMixed, type Settings } from './settings.ts';

/** At a chosen level. With no level, they come as often as the cards fall. */
const UNSOLVABLE_SHARE = 0.15;
/** After this many draws the level's hands are used up, and one may come again. */
const FRESH_DRAWS = 1_500;

function levelFor({ level, rounds }: Settings, round: number): Level | null {
  if (level !== 'rising') return level === 'any' ? null : level;
  const { length } = RATED_LEVELS;
  return RATED_LEVELS[Math.floor((round * length) / Math.max(rounds, length))] ?? 'expert';
}

/** The hands among which a level's are found. The first two levels have a range of their own. */
export function candidatesFor(level: Level, highest: number): number[][] {
  if (level === 'starter') return allHands(10, 3);
  return level === 'adding' ? [...allHands(10, 3), ...allHands(10)] : allHands(highest);
}

export function dealCards(
  settings: Settings,
  earlier: readonly (readonly number[])[],
  random: Random,
): number[] {
  const own = settings.hands[earlier.length];
  if (own) return own;
  const level = levelFor(settings, earlier.length);
  const seen = new Set(earlier.map(handKey));
  if (level && firstLevel(level)) {
    const order = shuffled(candidatesFor(level, settings.highest), random);
    const cards =
      order.find((hand) => !seen.has(handKey(hand)) && isAtLevel(hand, level)) ??
      order.find((hand) => isAtLevel(hand, level));
    return shuffled(required(cards, 'hand at the level'), random);
  }
  const wantsNone = level !== null && settings.unsolvable && random() < UNSOLVABLE_SHARE;
  const suits = (cards: number[]): boolean => {
    if (!isSolvable(cards)) return level === null ? settings.unsolvable : wantsNone;
    if (wantsNone || (settings.wholeSteps && needsFraction(cards))) return false;
    return level === null || isAtLevel(cards, level);
  };
  for (let draws = 0; ; draws++) {
    const cards = Array.from({ length: 4 }, () => 1 + randomBelow(settings.highest, random));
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
