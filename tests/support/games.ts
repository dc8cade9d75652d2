import { DIRECTIONS, slide } from '../../src/games/2048/rules/slide.ts';
import { Timeline } from '../../src/games/2048/rules/timeline.ts';

/** Plays 2048 by keeping the board as empty as it can, until `enough` or the end. */
export function playGreedily(start, enough = () => false) {
  const timeline = new Timeline(start);
  const worth = (board, depth) => {
    const options = DIRECTIONS.map((direction) => slide(board, direction)).filter(
      ({ moved }) => moved,
    );
    const empty = board.filter((value) => !value).length;
    return depth === 0 || options.length === 0
      ? empty
      : Math.max(...options.map((next) => worth(next.board, depth - 1)));
  };
  while (!enough(timeline.position)) {
    const ranked = ['left', 'down', 'right', 'up']
      .map((direction) => ({ direction, ...slide(timeline.position.board, direction) }))
      .filter(({ moved }) => moved)
      .map((option) => ({
        ...option,
        worth: worth(option.board, 1) - (option.direction === 'up' ? 99 : 0),
      }))
      .sort((a, b) => b.worth - a.worth);
    if (ranked.length === 0) break;
    timeline.play(ranked[0].direction);
  }
  return { ...start, letters: timeline.letters, position: timeline.position };
}

export const KEY_OF = { u: 'ArrowUp', d: 'ArrowDown', l: 'ArrowLeft', r: 'ArrowRight' };
