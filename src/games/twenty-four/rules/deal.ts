import { randomBelow, type Random } from '../../../core/random.ts';
import { handKey } from './hands.ts';
import type { Settings } from './settings.ts';
import { isSolvable } from './solve.ts';

export function dealCards(
  settings: Settings,
  earlier: readonly (readonly number[])[],
  random: Random,
): number[] {
  const seen = new Set(earlier.map(handKey));
  for (;;) {
    const cards = Array.from({ length: 4 }, () => 1 + randomBelow(settings.highest, random));
    if (!seen.has(handKey(cards)) && (settings.unsolvable || isSolvable(cards))) return cards;
  }
}
