import { percentText } from '../../../../i18n/format.ts';
import type { Reason } from '../../coach/reasons.ts';
import { t } from '../../words/index.ts';

export function reasonText(reason: Reason): string {
  if (reason.kind !== 'end') return t.coach.reasons[reason.kind](reason.tile);
  if (reason.chance === 1) return t.coach.reasons.sureEnd;
  const [tile, another] = new Set(reason.tiles);
  const chance = percentText(reason.chance, 1);
  return tile && !another ? t.coach.reasons.endBy(tile, chance) : t.coach.reasons.end(chance);
}
