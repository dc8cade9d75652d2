import type { Direction } from '../rules/slide.ts';

/** A smaller loss of safety is a matter of taste. */
export const MISTAKE_COST = 0.05;
const NOTICEABLE_COST = 0.01;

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
  return cost >= NOTICEABLE_COST ? 'worse' : 'fine';
}
