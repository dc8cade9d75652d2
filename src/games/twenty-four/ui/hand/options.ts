import { CARD_RANGES, type CardRange } from '../../rules/hands/settings.ts';
import { LEVELS, type Level } from '../../rules/hands/level-names.ts';
import { t } from '../../words/index.ts';

export function levelOptions(): { value: Level; text: string }[] {
  return LEVELS.map((value) => ({ value, text: t.hand.levels[value] }));
}

export function rangeOptions(): { value: CardRange; text: string }[] {
  return CARD_RANGES.map((value) => ({ value, text: `1–${value}` }));
}
