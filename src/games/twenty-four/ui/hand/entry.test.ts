import fc from 'fast-check';
import { expect, test } from 'vitest';
import { partsOn } from '../../rules/answer/table.ts';
import { fractionText, OPERATORS } from '../../rules/arithmetic/fraction.ts';
import { CardEntry } from './entry.svelte.ts';

function after(cards, taps, limit) {
  const entry = new CardEntry(cards, () => undefined, { limit });
  for (const tap of taps)
    if (tap === 'undo') entry.undo();
    else if (tap === 'hint') entry.dropHalfStep();
    else if (typeof tap === 'string') entry.choose(tap);
    else if (entry.table[tap]) entry.pick(tap);
  return entry;
}
const values = ({ table }) => partsOn(table).map(({ value }) => fractionText(value));

test.each([
  ['card, sign, card after a result', [0, '+', 1, 1, '+', 3], ['3', '21']],
  ['sign, card after a result', [0, '+', 1, '+', 3], ['3', '21']],
  ['sign, card after a hint', [0, '+', 1, 2, '−', 'hint', '+', 3], ['3', '21']],
  ['card, sign, card after an undo', [0, '+', 1, 'undo', 0, '−', 2], ['7', '4', '7']],
  ['a double tap on a card', [0, 0, '+', 1], ['14', '3', '7']],
  ['a hint in mid-step', [0, '−', 'hint', 1, '+', 0], ['14', '3', '7']],
])('%s makes the step', (_, taps, left) => {
  expect(values(after([7, 7, 3, 7], taps, 'adding'))).toEqual(left);
});

test('a step that divides by zero is begun afresh', () => {
  expect(values(after([7, 7, 3, 8], [0, '−', 1, 2, '÷', 1, 3, '×', 2]))).toEqual(['0', '24']);
});

test('after any taps and a hint, card, sign, card makes just that step', () => {
  const taps = fc.array(fc.constantFrom(0, 1, 2, 3, ...OPERATORS, 'undo'), { maxLength: 6 });
  fc.assert(
    fc.property(taps, fc.shuffledSubarray([0, 1, 2, 3], { minLength: 4 }), (strays, order) => {
      const before = after([2, 3, 5, 7], strays);
      const [first, second] = order.filter((place) => before.table[place]);
      expect(after([2, 3, 5, 7], [...strays, 'hint', first, '+', second]).moves).toEqual([
        ...before.moves,
        { first, operator: '+', second },
      ]);
    }),
  );
});

test('typing the result that is chosen takes no other card', () => {
  const entry = after([7, 7, 1, 4], [0, '+', 1]);
  for (const key of '14') entry.typeCard(key);
  entry.choose('+');
  entry.typeCard('4');
  expect(values(entry)).toEqual(['1', '18']);
});
