import type { Move } from '../../rules/answer/table.ts';
import type { SoloHand } from '../../rules/solo/solo-hand.ts';
import {
  HINT_STEPS,
  isForWork,
  nextHint,
  outlastsWork,
  type Hint,
} from '../../rules/solver/hints.ts';
import { isSolvable } from '../../rules/solver/levels.ts';
import type { Pointer } from '../../rules/solver/pointing.ts';
import { hintText } from '../hand/hint-text.ts';

interface Situation {
  hand: SoloHand;
  /** Changes with the hand and with each try. */
  turn: string;
  work: readonly Move[];
}

/** The hints of the hand on screen. They start again when the work or the tries change. */
export class Hints {
  readonly #now: () => Situation;
  #asked = $state.raw<(Hint & { turn: string }) | null>(null);

  constructor(now: () => Situation) {
    this.#now = now;
  }

  /** The last hint, if it was for this turn. */
  get #last(): (Hint & { isFresh: boolean }) | null {
    const { turn, work } = this.#now();
    const asked = this.#asked;
    return asked?.turn === turn ? { ...asked, isFresh: isForWork(asked, work) } : null;
  }

  /** The hints that the next one follows. After a reload, it is the one that had been reached. */
  get taken(): number {
    const [{ hand, work }, last] = [this.#now(), this.#last];
    if (last?.isFresh) return last.step;
    return last || work.length > 0 ? 0 : Math.max(0, hand.hints - 1);
  }

  get givesAway(): boolean {
    // A hand with no solution says so at its second hint.
    return this.taken + 1 >= (isSolvable(this.#now().hand.cards) ? HINT_STEPS : 2);
  }

  get text(): string | undefined {
    const last = this.#last;
    return last && (last.isFresh || outlastsWork(last)) ? hintText(last) : undefined;
  }

  get pointer(): Pointer | undefined {
    const last = this.#last;
    return last?.isFresh ? last.pointer : undefined;
  }

  /** Says which step of the hints it was. */
  take(): number {
    const { hand, turn, work } = this.#now();
    this.#asked = { ...nextHint(hand.cards, work, this.taken, hand.level), turn };
    return this.#asked.step;
  }
}
