import { plainText, splitList } from '../../../../core/digits.ts';
import { cardValue } from '../answer/tokens.ts';
import { HIGHEST_CARD } from './hands.ts';

export type RowProblem = { cause: 'count' | 'range' | 'unreadable'; text: string };
export type Reading = number[] | RowProblem;

/** "1." or "(2)" or "第3题:" before a hand. A bare number there could be a card, so it isn't one. */
const LIST_MARKER = /^\s*(?:\(?\d+[.)](?=\s)|第\s*\d+\s*[题題]:?|\d+:(?=\s)|[•*-](?=\s))/;

function cellsOf(text: string, fewest: number): string[] {
  const bare = plainText(text)
    .replace(LIST_MARKER, '')
    .replace(/["'“”‘’()[\]{}【】]/g, ' ');
  // A spreadsheet may save 3 as 3.0.
  const cells = splitList(bare).map((cell) => cell.replace(/^(\d+)\.0+$/, '$1'));
  const packed = cells.length === 1 ? unpack(cells.join('')) : [];
  return packed.length >= fewest && packed.length <= 4 ? packed : cells;
}

/** "3388" can only be four cards, so a number pad with no space bar will do. */
export function unpack(text: string): string[] {
  const cards = text.match(/10|[1-9AJQK]/gi) ?? [];
  return cards.join('') === text ? cards : [];
}

function readCards(cells: readonly string[], fewest: number): Reading {
  const cards: number[] = [];
  for (const text of cells) {
    const value = cardValue(text);
    if (value === undefined) return { cause: 'unreadable', text };
    if (value < 1 || value > HIGHEST_CARD) return { cause: 'range', text };
    cards.push(value);
  }
  return cards.length >= fewest && cards.length <= 4
    ? cards
    : { cause: 'count', text: String(cards.length) };
}

/** Reads one hand as people type it. */
export function parseHand(text: string, fewest = 4): Reading {
  return readCards(cellsOf(text, fewest), fewest);
}

/** Whether more typing can still make a hand of it. */
export function mayBecomeHand(text: string): boolean {
  const read = parseHand(text);
  if (Array.isArray(read)) return true;
  if (read.cause === 'count') return Number(read.text) < 4;
  const plain = plainText(text).trim();
  return [2, 3].includes(unpack(plain).length) || /^\d+\.\d+$/.test(plain);
}
