import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { card, combine, expressionText, NOTHING } from '../arithmetic/expression.ts';
import { fractionText, OPERATORS } from '../arithmetic/fraction.ts';
import { judge } from './judge.ts';

describe('a correct answer', () => {
  test.each([
    '(7+5)*(4-2)',
    '（７＋５）＊（４－２）',
    '【7+5】x{4—2}',
    '(7+5)(4-2)',
    '(7➕5)✖️(4➖2)',
    '(7️⃣+5️⃣)⋅(4‐2)',
    '(7加5)乘以(4减2)等于24',
    '\u200b(7+5)\u3000×\t(4−2)\n',
    '=(7+5)*(4-2)',
    '24＝(7+5)*(4-2)',
    '(7+5)*(4-2)=12*2=24!',
    '(7+5)*(4-2)。',
    '(7+5)*(4-2)=24点',
    '-(7+5)*(2-4)',
    '(-7-5)*-(4-2)',
    '+(7+5)*4∶2',
    '4(7+5)➗2',
    '(7+5)4/2',
  ])('%j', (answer) => expect(judge([2, 4, 5, 7], answer).kind).toBe('correct'));

  test('needs exact fractions', () =>
    expect(judge([3, 3, 7, 7], '(3+3/7)*7').kind).toBe('correct'));
  test('may name court cards', () =>
    expect(judge([1, 1, 12, 13], 'k+Ｑ-A*a').kind).toBe('correct'));
});

describe('a wrong answer says what it makes', () => {
  test.each([
    ['2+4+5+7', '18'],
    ['2+4+5+7=24', '18'],
    ['2+4+5+7=18', '18'],
    ['2-4-5*7', '−37'],
    ['7/5/4/2', '7/40'],
    ['7/(5+4-2)', '1'],
  ])('%j', (answer, value) => {
    const judgement = judge([2, 4, 5, 7], answer);
    expect(judgement.kind).toBe('wrong');
    expect(fractionText(judgement.expression.value)).toBe(value);
  });

  test('or that it divides by zero, however deep', () => {
    expect(judge([2, 2, 3, 8], '3*8/(2-2)')).toEqual({ kind: 'wrong', expression: null });
    expect(judge([2, 2, 3, 8], '3/(8/(2-2))')).toEqual({ kind: 'wrong', expression: null });
  });
});

describe('what is not an answer names its cause', () => {
  test.each([
    [' ', { cause: 'empty' }],
    ['=', { cause: 'empty' }],
    ['(7+5)*(4-2)'.padEnd(201), { cause: 'too-long' }],
    ['(7+5)*2', { cause: 'unused', cards: ['4'] }],
    ['(7+5)*(4-2)*2', { cause: 'overused', cards: ['2'] }],
    ['24+7*5', { cause: 'not-a-card', text: '24' }],
    ['(07+5)*(4-2)', { cause: 'not-a-card', text: '07' }],
    ['7 5+4+2', { cause: 'missing-operator', text: '7 5' }],
    ['7+5+4+2-', { cause: 'missing-number', text: '−' }],
    ['7+*5+4+2', { cause: 'missing-number', text: '×' }],
    ['(7+5)*(4——2)', { cause: 'missing-number', text: '−' }],
    ['(7+5)*(4-2', { cause: 'brackets' }],
    ['7+5)*(4-2)', { cause: 'brackets' }],
    ['[7+5)*(4-2]', { cause: 'brackets' }],
    ['7+5**2+4', { cause: 'power' }],
    ['(7+5)²+4', { cause: 'power' }],
    ['7+5+4.2', { cause: 'decimal' }],
    ['7+5+4。2', { cause: 'decimal' }],
    ['4/2(7+5)', { cause: 'ambiguous' }],
    ['4/(2)(7+5)', { cause: 'ambiguous' }],
    ['(7+5)*4除2', { cause: 'unreadable', text: '除' }],
    ['7-5-2+4!', { cause: 'unreadable', text: '!' }],
    ['(7+5)*4*½', { cause: 'not-a-card', text: '½' }],
    ['7、5、4、2', { cause: 'unreadable', text: '、' }],
    ['7+5=12*2=24', { cause: 'equals' }],
    ['(7+5)*(4-2)=25', { cause: 'equals' }],
    ['7+5+4+2=(7+5)*(4-2)', { cause: 'equals' }],
  ])('%j', (answer, problem) =>
    expect(judge([2, 4, 5, 7], answer)).toEqual({ kind: 'invalid', problem }),
  );
});

test('any tree, once written down, reads back with the same value', () => {
  const move = fc.tuple(fc.nat(), fc.constantFrom(...OPERATORS), fc.boolean());
  const cards = fc.array(fc.integer({ min: 1, max: 13 }), { minLength: 4, maxLength: 4 });
  fc.assert(
    fc.property(cards, fc.tuple(move, move, move), (cards, moves) => {
      const parts = cards.map(card);
      for (const [pick, operator, negate] of moves) {
        const at = pick % (parts.length - 1);
        const right = negate ? combine(NOTHING, '−', parts[at + 1]) : parts[at + 1];
        const step = combine(parts[at], operator, right);
        fc.pre(step !== null);
        parts.splice(at, 2, step);
      }
      expect(judge(cards, expressionText(parts[0])).expression.value).toEqual(parts[0].value);
    }),
    { numRuns: 3000 },
  );
});

test('no text makes the judge throw, and only the right cards get a verdict', () => {
  const unit = fc.constantFrom(...'1234()[]+-*/=. x²!k');
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 14 }), (answer) => {
      if (judge([1, 2, 3, 4], answer).kind === 'invalid') return;
      expect(new Set(answer.match(/\d/g))).toEqual(new Set('1234'));
    }),
    { numRuns: 5000 },
  );
});
