import type { Move, Table } from '../../rules/answer/table.ts';
import {
  solutionText,
  targetOf,
  targetText,
  USUAL_TARGET,
  type Cards,
} from '../../rules/arithmetic/cards.ts';
import { fractionText } from '../../rules/arithmetic/fraction.ts';
import { isForWork, outlastsWork, type Hint } from '../../rules/solver/hints.ts';
import type { Pointer } from '../../rules/solver/pointing.ts';
import { typedWork } from '../../rules/solver/typed-work.ts';
import { t } from '../../words/index.ts';
import type { CardEntry } from './entry.svelte.ts';

/** The steps that a hint goes on from: those in the text field, or else those made with the cards. */
export function workSoFar(entry: CardEntry, isTyping: boolean): readonly Move[] {
  return isTyping ? typedWork(entry.cards, entry.draft, entry.limit) : entry.moves;
}

/** Undefined once the player's work has left the hint behind. */
export function hintText(
  cards: Cards,
  hint: Hint | undefined,
  work: readonly Move[],
): string | undefined {
  if (!hint || !(isForWork(hint, work) || outlastsWork(hint))) return undefined;
  const { kind, sum, moves } = hint;
  if (kind === 'solution') return solutionText(cards, sum);
  if (kind === 'none') return t.hand.hasNone;
  if (kind === 'maybe-none')
    return targetOf(cards) === USUAL_TARGET ? t.solo.maybeNone : t.solo.maybeNoneAtAll;
  if (kind === 'dead-end') return t.solo.deadEnd(targetText(cards));
  const next = moves.length > 0 ? t.solo.nextStep : t.solo.firstStep;
  const text = { aim: t.solo.aimFor, next, finish: t.solo.finishWith }[kind](sum);
  return moves.length > 0 ? `${t.solo.onTrack(targetText(cards))} ${text}` : text;
}

/** What the first hand's guide says about the control that it points at. */
export function lessonText({ places: [place] = [], operator }: Pointer, table: Table): string {
  const part = table[place ?? -1];
  if (part) return t.guide.tap(fractionText(part.value));
  return operator ? t.guide.tap(operator) : t.guide.undo;
}
