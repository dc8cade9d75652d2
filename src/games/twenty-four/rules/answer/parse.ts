import { combine, NOTHING, type Expression } from '../arithmetic/expression.ts';
import type { Fraction, Operator } from '../arithmetic/fraction.ts';
import { withCards } from './readings.ts';
import { tokenize, type Problem, type Token } from './tokens.ts';

export interface Parsed {
  /** Null when it divides by zero. */
  expression: Expression | null;
  numbers: Extract<Token, { kind: 'number' }>[];
}

const CLOSERS: Record<string, string> = { '(': ')', '[': ']', '{': '}' };

function join(
  left: Expression | null,
  sign: Operator,
  right: Expression | null,
): Expression | null {
  return left && right && combine(left, sign, right);
}

/** Recursive descent. The first problem is kept and empties the input, which unwinds the rest. */
class Parser {
  problem: Problem | null = null;
  readonly #tokens: Token[];
  #position = 0;

  constructor(tokens: Token[]) {
    this.#tokens = tokens;
  }

  whole(): Expression | null {
    const expression = this.#sum();
    return this.#next ? this.#fail({ cause: 'brackets' }) : expression;
  }

  get #next(): Token | undefined {
    return this.#tokens[this.#position];
  }

  get #last(): Token | undefined {
    return this.#tokens[this.#position - 1];
  }

  #take(...operators: Operator[]): Operator | null {
    const token = this.#next;
    if (token?.kind !== 'operator' || !operators.includes(token.text)) return null;
    this.#position++;
    return token.text;
  }

  #fail(problem: Problem): null {
    this.problem ??= problem;
    this.#position = this.#tokens.length;
    return null;
  }

  #sum(): Expression | null {
    this.#take('+');
    let sum = this.#product();
    for (let sign; (sign = this.#take('+', '−'));) sum = join(sum, sign, this.#product());
    return sum;
  }

  #product(): Expression | null {
    let product = this.#factor();
    let previous: Operator | null = null;
    for (;;) {
      const sign: Operator | null = this.#take('×', '÷') ?? this.#impliedTimes(previous);
      if (!sign) return product;
      product = join(product, sign, this.#factor());
      previous = sign;
    }
  }

  #impliedTimes(previous: Operator | null): Operator | null {
    const [last, next] = [this.#last, this.#next];
    if (next?.kind !== 'number' && next?.kind !== 'open') return null;
    if (last?.kind === 'number' && next.kind === 'number') {
      return this.#fail({ cause: 'missing-operator', text: `${last.text} ${next.text}` });
    }
    // People disagree on whether 8÷2(1+3) is 16 or 1.
    return previous === '÷' ? this.#fail({ cause: 'ambiguous' }) : '×';
  }

  #factor(): Expression | null {
    return this.#take('−') ? join(NOTHING, '−', this.#operand()) : this.#operand();
  }

  #operand(): Expression | null {
    const token = this.#next;
    if (token?.kind !== 'number' && token?.kind !== 'open') {
      const beside = token?.kind === 'operator' ? token : (this.#last ?? token);
      return this.#fail({ cause: 'missing-number', text: beside?.text ?? '' });
    }
    this.#position++;
    if (token.kind === 'number') return { operator: null, value: token.value };
    const inner = this.#sum();
    if (this.#next?.text !== CLOSERS[token.text]) return this.#fail({ cause: 'brackets' });
    this.#position++;
    return inner;
  }
}

/** Splits respelled text, with each of these cards as one token. */
export function tokensIn(text: string, cards: readonly Fraction[]): Token[] | Problem {
  const tokens = tokenize(text);
  if ('cause' in tokens) return tokens;
  if (/\.\d/.test(text) && cards.every(({ bottom }) => bottom === 1)) return { cause: 'decimal' };
  // A doubled dash is one key on a Chinese keyboard, a slip, or minus a negative card.
  if (text.includes('−−') && cards.every(({ top }) => top >= 0))
    return { cause: 'missing-number', text: '−' };
  return withCards(tokens, cards);
}

/** Reads one respelled expression, with no equals sign. */
export function parseExpression(text: string, cards: readonly Fraction[]): Parsed | Problem {
  const tokens = tokensIn(text, cards);
  return 'cause' in tokens ? tokens : parseTokens(tokens);
}

export function parseTokens(tokens: Token[]): Parsed | Problem {
  if (tokens.length === 0) return { cause: 'empty' };
  const parser = new Parser(tokens);
  const expression = parser.whole();
  return parser.problem ?? { expression, numbers: tokens.filter((t) => t.kind === 'number') };
}
