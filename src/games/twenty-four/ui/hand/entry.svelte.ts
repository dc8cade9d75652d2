import type { Answer } from '../../rules/answer/tries.ts';
import { applyMove, partsOn, tableAfter, type Move, type Table } from '../../rules/answer/table.ts';
import { cardValue } from '../../rules/answer/tokens.ts';
import { targetOf, type Cards } from '../../rules/arithmetic/cards.ts';
import { expressionText, type Expression } from '../../rules/arithmetic/expression.ts';
import { signsAt, stepFault, type FirstLevel } from '../../rules/arithmetic/first-levels.ts';
import { equals, fractionText, type Operator } from '../../rules/arithmetic/fraction.ts';

/** How long a typed 1 waits to see whether it is the start of a 12. */
const SECOND_DIGIT_MS = 700;

interface EntryOptions {
  /** The work so far. */
  work?: { moves: readonly Move[]; draft: string };
  limit?: FirstLevel;
  /** The taps have used every card, and made something other than the target. */
  onslip?: (text: string) => void;
}

/** An answer in the making. */
export class CardEntry {
  moves = $state.raw<readonly Move[]>([]);
  selected = $state<number | null>(null);
  operator = $state<Operator | null>(null);
  /** Why the last step was not made. */
  refused = $state<'zero' | 'sign' | 'negative' | 'fraction' | null>(null);
  /** The move that has just been made, and the card that it took away. */
  flight = $state.raw<{ move: Move; part: Expression } | null>(null);
  /** What is in the text field. */
  draft = $state('');
  /** The keys that made the work so far, or null if anything else had a part in it. */
  keys: string | null;
  readonly limit: FirstLevel | undefined;
  readonly cards: Cards;
  readonly submit: (answer: Answer) => void;
  readonly #onslip: EntryOptions['onslip'];
  #digits = '';
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    cards: Cards,
    submit: (answer: Answer) => void,
    { work: { moves, draft } = { moves: [], draft: '' }, limit, onslip }: EntryOptions = {},
  ) {
    this.limit = limit;
    this.#onslip = onslip;
    this.cards = cards;
    this.submit = submit;
    this.moves = moves;
    this.draft = draft;
    this.keys = moves.length > 0 ? null : '';
    this.dropHalfStep();
  }

  get table(): Table {
    return tableAfter(this.cards, this.moves);
  }

  /** There is nothing to undo. */
  get isUntouched(): boolean {
    return this.moves.length === 0 && this.selected === null;
  }

  /** A tap never lets a card go, so "card, sign, card" makes its step whatever was chosen. */
  pick(place: number): void {
    const { selected, operator } = this;
    this.refused = null;
    if (selected === null || operator === null || selected === place) {
      this.selected = place;
      this.operator = null;
      return;
    }
    const move = { first: selected, operator, second: place };
    const table = applyMove(this.table, move);
    const [part, made] = [this.table[selected], table?.[place]];
    this.refused = made?.operator ? (stepFault(made, this.limit) ?? null) : 'zero';
    // The child starts the step again, most likely the other way round.
    if (this.refused) [this.selected, this.operator] = [null, null];
    if (!table || !part || this.refused) return;
    this.flight = { move, part };
    this.moves = [...this.moves, move];
    this.selected = place;
    this.operator = null;
    this.submitIfDone();
  }

  submitIfDone(): void {
    const [only, ...others] = partsOn(this.table);
    if (!only || others.length > 0) return;
    if (equals(only.value, targetOf(this.cards))) this.submit(expressionText(only));
    else this.#onslip?.(expressionText(only));
  }

  choose(operator: Operator): void {
    this.#settleDigits();
    if (this.selected !== null && signsAt(this.limit).includes(operator)) this.operator = operator;
  }

  undo(): void {
    this.selected = this.moves.at(-1)?.first ?? null;
    this.moves = this.moves.slice(0, -1);
    this.flight = null;
    this.operator = null;
    this.refused = null;
  }

  /** Goes back to just after the last whole step, with its result chosen. */
  dropHalfStep(): void {
    this.#settleDigits();
    [this.selected, this.operator] = [this.moves.at(-1)?.second ?? null, null];
    this.refused = null;
  }

  abandonTaps(): void {
    clearTimeout(this.#timer);
    this.#digits = '';
    [this.moves, this.selected, this.operator] = [[], null, null];
  }

  /** Whether a key would be part of a card such as 8/3, −3 or 0.5, and not a sign. */
  isPartOfCard(key: string): boolean {
    const hasLeftSide =
      this.operator === null &&
      (this.#digits === ''
        ? this.selected !== null
        : this.#placesWhere((text) => text === this.#digits).length > 0);
    const fits = this.#placesWhere((text) => text.startsWith(this.#digits + key)).length > 0;
    return fits && (key === '.' || (['/', '−'].includes(key) && !hasLeftSide));
  }

  /** Picks a card by typing its number or letter. */
  typeCard(key: string): void {
    clearTimeout(this.#timer);
    if (!this.#placesWhere((text) => text.startsWith(this.#digits + key)).length)
      this.#settleDigits();
    const digits = (this.#digits += String(cardValue(key) ?? key));
    const mayGoOn =
      /[\d/.−]/.test(key) &&
      this.#placesWhere((text) => text !== digits && text.startsWith(digits)).length;
    if (mayGoOn) this.#timer = setTimeout(() => this.#settleDigits(), SECOND_DIGIT_MS);
    else this.#settleDigits();
  }

  /** Before a sign the chosen card comes first, and after one it is taken. */
  #placesWhere(matches: (text: string) => boolean): number[] {
    const { selected, operator } = this;
    const places = this.table.flatMap((part, place) =>
      part && matches(fractionText(part.value)) ? [place] : [],
    );
    const others = places.filter((place) => place !== selected);
    return operator ? others : [...places.filter((place) => place === selected), ...others];
  }

  #settleDigits(): void {
    const [place] = this.#placesWhere((text) => text === this.#digits);
    this.#digits = '';
    if (place !== undefined) this.pick(place);
  }
}
