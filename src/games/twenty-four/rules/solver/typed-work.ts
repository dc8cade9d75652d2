import { solutionIn } from '../answer/judge.ts';
import { MAX_ANSWER_LENGTH } from '../answer/tries.ts';
import { parseExpression } from '../answer/parse.ts';
import { tableAfter, type Move } from '../answer/table.ts';
import { respell } from '../answer/tokens.ts';
import { cardsOf, valueOf, type Card, type Cards } from '../arithmetic/cards.ts';
import { card, expressionText, stepsOf, type Expression } from '../arithmetic/expression.ts';
import { signsAt, suitsLevel, type FirstLevel } from '../arithmetic/first-levels.ts';
import { same } from '../arithmetic/fraction.ts';
import { advise } from './advice.ts';

function openBrackets(text: string): number {
  return text.split('(').length - text.split(')').length;
}

function closed(text: string): string {
  const whole = text.replace(/[+−×÷/(]+$/, '');
  return whole + ')'.repeat(Math.max(0, openBrackets(whole)));
}

/** The taps that make a tree, and the cards left over. Null if it isn't made of these cards. */
function tapsOf(cards: Cards, tree: Expression): { moves: Move[]; unused: Card[] } | null {
  const free: (Card | null)[] = cardsOf(cards);
  const moves: Move[] = [];
  const placeOf = (part: Expression): number => {
    if (part.operator) {
      const [first, second] = [placeOf(part.left), placeOf(part.right)];
      moves.push({ first, operator: part.operator, second });
      return second;
    }
    const place = free.findIndex((each) => each !== null && same(valueOf(each), part.value));
    if (place >= 0) free[place] = null;
    return place;
  };
  placeOf(tree);
  const fits = moves.every(({ first, second }) => first >= 0 && second >= 0);
  return fits ? { moves, unused: free.filter((each) => each !== null) } : null;
}

/** Every way to type on to the last card. */
function endings(text: string, unused: readonly Card[], level?: FirstLevel): string[] {
  if (unused.length === 0) return [closed(text)];
  const onFrom = (more: string, rest = unused): string[] => endings(text + more, rest, level);
  if (!/[+−×÷/(]$/.test(text))
    return [...signsAt(level), ...(openBrackets(text) > 0 ? ')' : '')].flatMap((sign) =>
      onFrom(sign),
    );
  return unused.flatMap((next, place) => {
    const written = expressionText(card(next));
    const rest = unused.filter((_, other) => other !== place);
    return [...onFrom(written, rest), ...onFrom(`(${written}`, rest)];
  });
}

/**
 * The steps that a half-typed answer has made, for a hint to go on from. What is typed next may
 * regroup them, as "8 ÷ (3 − 8" becomes "8 ÷ (3 − 8 ÷ 3)", so such a start is no dead end.
 */
export function typedWork(cards: Cards, draft: string, level?: FirstLevel): Move[] {
  const text = respell(draft)
    .replace(/=.*/, '')
    .replace(/[[{]/g, '(')
    .replace(/[\]}]/g, ')')
    .replace(/\s*([+−×÷/()])\s*/g, '$1')
    .trim();
  const isInReach = text.length <= MAX_ANSWER_LENGTH && openBrackets(text) <= cards.length;
  const parsed = isInReach && parseExpression(closed(text), cardsOf(cards).map(valueOf));
  const tree = parsed && 'expression' in parsed && parsed.expression;
  const taps = tree && tree.operator && tapsOf(cards, tree);
  if (!tree || !taps) return [];
  const { moves, unused } = taps;
  if (text === closed(text) && advise(tableAfter(cards, moves), { cards, limit: level }))
    return moves;
  const steps = stepsOf(tree).map(expressionText);
  const kept = endings(text, unused, level).flatMap((ending) => {
    const solution = solutionIn(cards, ending);
    const allowed = solution && stepsOf(solution).filter((step) => suitsLevel(step, level));
    const texts = allowed?.map(expressionText);
    return texts ? [moves.filter((_, index) => texts.includes(steps[index] ?? ''))] : [];
  });
  return kept.sort((a, b) => b.length - a.length)[0] ?? moves;
}
