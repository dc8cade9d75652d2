import type { Variant } from './position.ts';
import type { Board, Direction } from './slide.ts';

/** A position in which the player went wrong. */
export interface Puzzle {
  board: Board;
  rules: Variant['rules'];
  played: Direction;
  cost: number;
}

/** How a player's last try at a puzzle went. */
export interface Try {
  savedAt: number;
  isFound: boolean;
}

export function puzzleKey({ board }: Puzzle): string {
  return board.join('-');
}

/** The costliest that has not been tried, and then the one that was missed longest ago. One that was found is done. */
export function puzzlesLeft(all: readonly Puzzle[], tries: ReadonlyMap<string, Try>): Puzzle[] {
  const triedAt = (puzzle: Puzzle): number => tries.get(puzzleKey(puzzle))?.savedAt ?? 0;
  return [...new Map(all.map((puzzle) => [puzzleKey(puzzle), puzzle])).values()]
    .filter((puzzle) => !tries.get(puzzleKey(puzzle))?.isFound)
    .sort((a, b) => triedAt(a) - triedAt(b) || b.cost - a.cost);
}
