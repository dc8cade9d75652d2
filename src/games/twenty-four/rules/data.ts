import type { Action, Progress } from './answer/progress.ts';
import type { Settings } from './hands/settings.ts';
import type { Deal } from './hands/round.ts';
import type { Reveal } from './room/reveal.ts';
import type { Level } from './hands/level-names.ts';

/** What the game of 24 stores and sends. */
export interface TwentyFour {
  settings: Settings;
  deal: Deal;
  progress: Progress;
  action: Action;
  /** For the projector, where each level has its own hand: the levels that anyone is playing. */
  live: Level[] | null;
  reveal: Reveal;
}
