import { bestMove } from '../../src/games/2048/coach/index.ts';
import { playInPlace, RULES } from '../../src/games/2048/rules/position.ts';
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

/** The coach's own game. `instead` may put another move in the place of any of its moves. */
export function playCoached(start, budget, mostMoves, instead = () => undefined) {
  const timeline = new Timeline(start);
  while (timeline.position.moves < mostMoves) {
    const best = bestMove(timeline.position.board, budget, RULES[start.rules].fourChance);
    if (!best) break;
    timeline.play(instead(timeline.position, best) ?? best);
  }
  return { ...start, letters: timeline.letters, position: timeline.position };
}

/** Whether a casual player makes 100 more moves. The coach stands in, with no look past its own move. */
export function casualPlayerLasts(board, seed, firstMove = bestMove(board, 4)) {
  const start = { size: 4, rules: 'standard', seed };
  const position = { board: [...board], score: 0, moves: 0, wonAt: null };
  for (let move = firstMove; move && position.moves < 100; move = bestMove(position.board, 4))
    playInPlace(position, start, move);
  return position.moves === 100;
}
