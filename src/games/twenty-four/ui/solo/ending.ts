import { timeText } from '../../../../i18n/format.ts';
import type { StatusLine } from '../../../../ui/display/status-line.ts';
import { solutionIn } from '../../rules/answer/judge.ts';
import type { Mode, Run } from '../../rules/solo/runs.ts';
import { runOf, type SoloHand } from '../../rules/solo/solo-hand.ts';
import { HINT_STEPS } from '../../rules/answer/tries.ts';
import { methodOf } from '../../rules/solver/methods.ts';
import { t } from '../../words/index.ts';
import { handStatus } from '../hand/messages.ts';

/** What is said of a solo hand that is over. */
export function endingOf(
  hand: SoloHand,
  { timed, unrated, scored }: Pick<Mode<Run>, 'timed' | 'unrated' | 'scored'>,
): StatusLine {
  const { cards, progress, outcome } = hand;
  if (!outcome) return { detail: timed ? t.solo.noScore : t.solo.haveALook };
  const line = { ...handStatus(cards, progress, outcome), points: scored ? outcome.points : 0 };
  if (hand.hints === HINT_STEPS) return unrated ? line : { ...line, detail: t.solo.copied };
  if (outcome.verdict !== 'correct' || progress.at(-1) === null) return line;
  if (hand.otherWays) return { verdict: 'correct', detail: t.ways.isNew };
  const run = unrated ? 0 : runOf(hand);
  const solution = hand.method && solutionIn(cards, progress.at(-1));
  const used = solution && methodOf(solution);
  const notes = [
    timeText(outcome.timeMs),
    used && t.methods.names[used],
    run > 1 && t.solo.inARow(run),
  ];
  return { ...line, detail: notes.filter(Boolean).join(' · ') };
}
