// A position as it is typed, pasted or put in a link.

import { plainText } from '../../../core/digits.ts';
import type { Variant } from './position.ts';
import type { Board } from './slide.ts';

const CELLS = 16;
/** Making it takes every cell, and a new 4 in the last. */
export const HIGHEST_TILE = 2 ** (CELLS + 1);
const LONGEST_TEXT = 1_000;

export type BoardProblem =
  { cause: 'too-long' | 'no-tiles' } | { cause: 'count' | 'not-a-tile' | 'no-room'; text: string };

/** Each big tile takes up a cell that was needed to make a bigger one. */
export function boardProblem(board: Board): BoardProblem | undefined {
  if (board.every((value) => value === 0)) return { cause: 'no-tiles' };
  const tooBig = [...board]
    .sort((a, b) => b - a)
    .find((value, place) => value > HIGHEST_TILE / 2 ** place);
  return tooBig ? { cause: 'no-room', text: String(tooBig) } : undefined;
}

/** Sixteen numbers, row by row, however they are parted. An empty cell is 0, _, a dot or a lone dash. */
export function parseBoard(typed: string): Board | BoardProblem {
  if (typed.length > LONGEST_TEXT) return { cause: 'too-long' };
  const words = plainText(typed)
    .split(/[\s,;、/|[\](){}]+/u)
    .filter(Boolean);
  const cells = words.flatMap((word) => (/^\d+(-\d+)+$/.test(word) ? word.split('-') : word));
  const board = cells.map((cell) =>
    /^[_.·\p{Pd}]$/u.test(cell) ? 0 : /^\d{1,9}$/.test(cell) ? Number(cell) : NaN,
  );
  const stranger = board.findIndex(
    (value) => value !== 0 && !(value > 1 && 2 ** Math.round(Math.log2(value)) === value),
  );
  if (stranger >= 0) return { cause: 'not-a-tile', text: cells[stranger]?.slice(0, 12) ?? '' };
  if (board.length !== CELLS) return { cause: 'count', text: String(board.length) };
  return boardProblem(board) ?? board;
}

export function boardText(board: Board): string {
  return [0, 4, 8, 12].map((at) => board.slice(at, at + 4).join(' ')).join(' / ');
}

export function analysisHash(board: Board, rules: Variant['rules']): string {
  return `#/2048/analysis/${board.join('-')}${rules === 'standard' ? '' : `/${rules}`}`;
}
