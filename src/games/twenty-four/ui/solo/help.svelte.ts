import { solutionIn } from '../../rules/answer/judge.ts';
import { HINT_STEPS, type Answer } from '../../rules/answer/tries.ts';
import { targetText } from '../../rules/arithmetic/cards.ts';
import { expressionText } from '../../rules/arithmetic/expression.ts';
import { addWay, seekAnother, waysFound } from '../../rules/solo/other-ways.ts';
import { isDone, taskIn, type SoloHand } from '../../rules/solo/solo-hand.ts';
import { isForWork, nextHint, type Hint } from '../../rules/solver/hints.ts';
import { isSolvable } from '../../rules/solver/levels.ts';
import { nextTap } from '../../rules/solver/pointing.ts';
import { sameWayAmong, solutionGroups } from '../../rules/solver/solve.ts';
import type { StatusLine } from '../../../../ui/display/status-line.ts';
import { t } from '../../words/index.ts';
import type { CardEntry } from '../hand/entry.svelte.ts';
import { hintText, lessonText, workSoFar } from '../hand/hint-text.ts';
import { handStatus } from '../hand/messages.ts';
import { endingOf } from './ending.ts';
import type { SoloRun } from './run.svelte.ts';

/** What is on the table. Each is read afresh whenever it is wanted. */
interface Table {
  run: Pick<SoloRun, 'changeHand' | 'amendHand'> & {
    mode: Pick<SoloRun['mode'], 'timed' | 'unrated' | 'scored' | 'halfMarks'>;
  };
  hand: SoloHand;
  entry: CardEntry;
  typing: boolean;
  guided: boolean;
}

/** What the solver adds to a solo hand: hints, a newcomer's guide, and the search for other ways. */
export class Help {
  /** Rises when a way is found again, and the cards go back. */
  repeats = $state(0);
  readonly #table: () => Table;
  /** The hints start again when the entry or the tries change. */
  #asked = $state.raw<{ entry: CardEntry; tries: number; hint: Hint }>();
  /** Why the last answer in a search for another way was not one. */
  #refusal = $state.raw<{ entry: CardEntry; line: StatusLine }>();

  constructor(table: () => Table) {
    this.#table = table;
  }

  readonly work = $derived.by(() => workSoFar(this.#table().entry, this.#table().typing));
  readonly found = $derived.by(() => waysFound(this.#table().hand));

  readonly #hint = $derived.by(() => {
    const { entry, hand } = this.#table();
    const isForTurn = this.#asked?.entry === entry && this.#asked.tries === hand.progress.length;
    return isForTurn ? this.#asked?.hint : undefined;
  });

  readonly #freshHint = $derived(
    this.#hint && isForWork(this.#hint, this.work) ? this.#hint : undefined,
  );

  readonly #guide = $derived.by(() => {
    const { guided, hand, typing, entry } = this.#table();
    const leads = guided && !isDone(hand) && !typing && !this.#freshHint;
    return leads ? nextTap(taskIn(hand), entry) : undefined;
  });

  readonly pointer = $derived(this.#freshHint?.pointer ?? this.#guide);
  readonly lesson = $derived.by(
    () => this.#guide && lessonText(this.#guide, this.#table().entry.table),
  );

  get wayCount(): number {
    const { cards, level } = this.#table().hand;
    return solutionGroups(cards, level).length;
  }

  get hintCost(): string {
    const { hand, run } = this.#table();
    if (run.mode.unrated || hand.hints === HINT_STEPS) return '';
    // A hand with no solution says so at its second hint.
    const isLast = this.#taken + 1 >= HINT_STEPS || (this.#taken > 0 && !isSolvable(hand.cards));
    if (isLast) return t.solo.costs.miss;
    return run.mode.halfMarks && hand.hints === 0 ? t.solo.costs.half : '';
  }

  /** Undefined while it has nothing to say. */
  get line(): StatusLine | undefined {
    const { hand, entry, run } = this.#table();
    if (hand.sequel === 'seeking')
      return this.#refusal?.entry === entry
        ? this.#refusal.line
        : { detail: t.ways.seek(targetText(hand.cards)) };
    if (isDone(hand)) return endingOf(hand, run.mode);
    const detail = hintText(hand.cards, this.#hint, this.work);
    return detail ? { detail } : undefined;
  }

  askForHint(): void {
    const { entry, hand, run } = this.#table();
    entry.dropHalfStep();
    const hint = nextHint(taskIn(hand), this.work, this.#taken);
    this.#asked = { entry, tries: hand.progress.length, hint };
    run.changeHand((before) => ({ ...before, hints: Math.max(before.hints, hint.step) }));
  }

  seek(): void {
    this.#table().run.amendHand(seekAnother);
  }

  offerWay(answer: Answer): void {
    const { hand, run } = this.#table();
    const solution = solutionIn(hand.cards, answer);
    if (!solution) return this.#refuse(handStatus(hand.cards, [answer], null));
    const known = sameWayAmong(this.found, solution, hand.cards);
    if (!known) return run.amendHand((before) => addWay(before, solution));
    run.amendHand((before) => ({ ...before, moves: [], draft: '' }));
    this.repeats++;
    this.#refuse({ detail: t.ways.same(expressionText(known)) });
  }

  /** The hints that the next one follows. After a reload, it is the one that had been reached. */
  get #taken(): number {
    const reached = this.#hint || this.work.length > 0 ? 0 : this.#table().hand.hints - 1;
    return this.#freshHint?.step ?? Math.max(0, reached);
  }

  #refuse(line: StatusLine): void {
    this.#refusal = { entry: this.#table().entry, line };
  }
}
