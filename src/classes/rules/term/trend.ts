import { againstClassmates, againstSelf, type Evidence } from './comparisons.ts';
import type { PupilHand } from './recent.ts';

export type Trend = 'improving' | 'steady' | 'slipping';

export const TREND_HANDS = 30;
export const TREND_DAYS = 4;
/** In the share of comparisons won, from the first day to the last. */
const LEAST_CHANGE = 0.15;
/** In standard errors. A whole class is tested at once, so the usual 2 would flag someone by chance. */
const CLEAR = 2.5;
const SUGGESTIVE = 1.5;

interface Line {
  change: number;
  /** The slope, in standard errors. */
  strength: number;
  days: number;
}

/** A least-squares line. Hands on one day go together, as on an off day, so its error allows for that. */
function lineThrough(evidence: readonly Evidence[]): Line | undefined {
  let [rise, spread] = [0, 0];
  for (const hand of evidence) {
    rise += hand.rise;
    spread += hand.spread;
  }
  const slope = rise / spread;
  const byDay = new Map<number, number>();
  let handNoise = 0;
  for (const hand of evidence) {
    const error = hand.rise - slope * hand.spread;
    handNoise += error ** 2;
    byDay.set(hand.day, (byDay.get(hand.day) ?? 0) + error);
  }
  const days = byDay.size;
  if (evidence.length < TREND_HANDS || days < TREND_DAYS || spread === 0) return undefined;
  const dayNoise = [...byDay.values()].reduce((sum, error) => sum + error ** 2, 0);
  // The slope uses up a day's worth of evidence, and so does each mean: two, after a new level.
  const noise = Math.max(handNoise, (dayNoise * days) / (days - 3));
  const span = Math.max(...byDay.keys()) - Math.min(...byDay.keys());
  return { change: slope * span, strength: rise === 0 ? 0 : rise / Math.sqrt(noise), days };
}

/**
 * Hands that the whole class shared may have been of any difficulty, so there a pupil is measured
 * against classmates. Hands of one level are alike, so there they are measured against themselves.
 */
export function trendOf(pupil: number, all: readonly (readonly PupilHand[])[]): Trend | undefined {
  const pupilHands = all[pupil] ?? [];
  const shared = pupilHands.filter(({ deal }) => !deal.level);
  const levelled = againstSelf(pupilHands.filter(({ deal }) => deal.level));
  const line = lineThrough([...againstClassmates(pupil, shared, all.length), ...levelled]);
  if (!line) return undefined;
  // An error that is estimated from few days is itself unsure.
  const isClear = Math.abs(line.strength) >= CLEAR + 4 / line.days;
  if (!isClear || Math.abs(line.change) < LEAST_CHANGE) return 'steady';
  if (line.change > 0) return 'improving';
  // Being overtaken is not slipping, unless their own results fell too.
  const own = lineThrough([...againstSelf(shared), ...levelled]);
  return own && own.strength <= -SUGGESTIVE ? 'slipping' : 'steady';
}
