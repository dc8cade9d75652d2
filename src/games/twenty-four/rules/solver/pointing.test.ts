import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CardEntry } from '../../ui/hand/entry.svelte.ts';
import { partsOn, tableAfter } from '../answer/table.ts';
import { equals, OPERATORS } from '../arithmetic/fraction.ts';
import { allHands } from '../hands/hands.ts';
import { advise } from './advice.ts';
import { isSolvable } from './levels.ts';
import { nextTap, pointAtSide, pointAtStep } from './pointing.ts';

const hands = fc.constantFrom(...allHands(13).filter(isSolvable));

function tap(entry, { places, operator }) {
  if (places) return entry.table[places[0]] && entry.pick(places[0]);
  return operator ? entry.choose(operator) : entry.undo();
}

test('the guide leads to 24 from wherever a newcomer has tapped', () => {
  const stray = fc.oneof(
    fc.nat(3).map((place) => ({ places: [place] })),
    fc.constantFrom(...OPERATORS).map((operator) => ({ operator })),
  );
  fc.assert(
    fc.property(hands, fc.array(stray, { maxLength: 8, size: 'max' }), (cards, strays) => {
      let hasWon = false;
      const entry = new CardEntry(cards, () => (hasWon = true));
      for (const each of strays) tap(entry, each);
      for (let taps = 0; taps < 14 && !hasWon; taps++) tap(entry, nextTap({ cards }, entry));
      expect(hasWon).toBe(true);
    }),
    { numRuns: 150 },
  );
});

test('the cards and the sign that a hint points at make its step', () => {
  fc.assert(
    fc.property(hands, (cards) => {
      const moves = [];
      while (moves.length < 3) {
        const table = tableAfter(cards, moves);
        const { next, last } = advise(table, { cards });
        for (const place of pointAtSide(table, last).places) expect(table[place]).toBeTruthy();
        const { places, operator } = pointAtStep(table, next);
        moves.push({ first: places[0], operator, second: places[1] });
        expect(tableAfter(cards, moves)[places[1]].value).toEqual(next.value);
      }
      expect(equals(partsOn(tableAfter(cards, moves))[0].value, 24)).toBe(true);
    }),
  );
});
