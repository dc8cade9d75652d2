import type { Direction } from '../rules/slide.ts';
import { SAFEST } from './safety.ts';

/** A loss of this much safety is a mistake. */
export const MISTAKE_COST = 0.02;
/** A move is nearly as good as the best if it loses less than this, and adds less than this share to the risk. */
const NOTICEABLE = { cost: 0.01, shareOfRisk: 0.05 };

export interface Rating {
  direction: Direction;
  /** From 0 to 1. */
  safety: number;
}

export function gradeOf(move: Rating, best: Rating): 'best' | 'fine' | 'worse' | 'bad' {
  const cost = best.safety - move.safety;
  if (move === best) return 'best';
  // Where little safety is left, what matters is the share of it that a move gives up.
  if (cost >= MISTAKE_COST || move.safety < best.safety / 2) return 'bad';
  // Early in a game no move loses much, but a careless one still adds to what risk there is.
  const risk = SAFEST - best.safety;
  return cost > Math.min(NOTICEABLE.cost, NOTICEABLE.shareOfRisk * risk) ? 'worse' : 'fine';
}

export function isNearlyBest(move: Rating, best: Rating): boolean {
  return ['best', 'fine'].includes(gradeOf(move, best));
}
