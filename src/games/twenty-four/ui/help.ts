// What a solo player needs only after asking or answering, and so not in the first load.
import { t } from '../../../i18n/text.svelte.ts';
import { expressionText } from '../rules/expression.ts';
import { advise } from '../rules/hints.ts';
import { HINT_STEPS } from '../rules/solo-hand.ts';
import type { Move } from '../rules/table.ts';
import { lastStepText, stepText } from './step-text.ts';

export { default as Ways } from './Ways.svelte';

export interface Hint {
  step: number;
  text: string;
}

/** The hint after `taken` others. A dead end is always the first, since it gives nothing away. */
export function nextHint(cards: readonly number[], work: readonly Move[], taken: number): Hint {
  const advice = advise(cards, work);
  if (!advice) return { step: 1, text: work.length > 0 ? t.solo.deadEnd : t.hand.hasNone };
  const step = Math.min(HINT_STEPS, taken + 1);
  if (step === HINT_STEPS) return { step, text: `${expressionText(advice.solution)} = 24` };
  const text =
    step === 1 ? t.solo.aimFor(lastStepText(advice.last)) : t.solo.nextStep(stepText(advice.next));
  return { step, text: work.length > 0 ? `${t.solo.onTrack} ${text}` : text };
}
