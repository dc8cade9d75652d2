/** An exact number in lowest terms, with a positive denominator. */
export interface Fraction {
  readonly top: number;
  readonly bottom: number;
  /** It is a decimal card, or was made from one. */
  readonly isDecimal?: true;
}

export const OPERATORS = ['+', '−', '×', '÷'] as const;
export type Operator = (typeof OPERATORS)[number];

export function whole(value: number): Fraction {
  return { top: value, bottom: 1 };
}

/** In lowest terms, with a positive denominator. */
export function reduced(top: bigint, bottom: bigint, isDecimal = false): Fraction {
  let [divisor, rest] = [top, bottom];
  while (rest !== 0n) [divisor, rest] = [rest, divisor % rest];
  if (divisor < 0 !== bottom < 0) divisor = -divisor;
  const value = { top: Number(top / divisor), bottom: Number(bottom / divisor) };
  return isDecimal && value.bottom > 1 ? { ...value, isDecimal } : value;
}

/** Nearly every step that the solver makes is this one, and it needs no big integers. */
function ofWholes(a: number, operator: Operator, b: number): Fraction {
  if (operator !== '÷')
    return whole((operator === '×' ? a * b : operator === '+' ? a + b : a - b) || 0);
  let divisor = Math.abs(a);
  for (let rest = Math.abs(b), next; rest !== 0; divisor = rest, rest = next) next = divisor % rest;
  return { top: a / (divisor * Math.sign(b)) || 0, bottom: Math.abs(b) / divisor };
}

/** Null for a division by zero. A last step's products can pass what a number holds exactly. */
export function calculate(a: Fraction, operator: Operator, b: Fraction): Fraction | null {
  if (operator === '÷' && b.top === 0) return null;
  if (a.bottom === 1 && b.bottom === 1) return ofWholes(a.top, operator, b.top);
  const [p, q, r, s] = [BigInt(a.top), BigInt(a.bottom), BigInt(b.top), BigInt(b.bottom)];
  const isDecimal = a.isDecimal ?? b.isDecimal;
  if (operator === '×') return reduced(p * r, q * s, isDecimal);
  if (operator === '÷') return reduced(p * s, q * r, isDecimal);
  return reduced(operator === '+' ? p * s + r * q : p * s - r * q, q * s, isDecimal);
}

export function sizeOf({ top, bottom }: Fraction): number {
  return top / bottom;
}

export function equals(value: Fraction, integer: number): boolean {
  return value.bottom === 1 && value.top === integer;
}

export function same(a: Fraction, b: Fraction): boolean {
  return a.top === b.top && a.bottom === b.bottom;
}

/** Such as "−3", "8/3" or "0.25". A decimal that would run past six places is a fraction. */
export function fractionText({ top, bottom, isDecimal }: Fraction): string {
  const size = Math.abs(top);
  const isShort = bottom === 1 || (isDecimal && 1e6 % bottom === 0);
  return `${top < 0 ? '−' : ''}${isShort ? size / bottom : `${size}/${bottom}`}`;
}
