import type { Outcome } from '../../../../core/round.ts';
import { hintsIn, levelIn, triesIn, answersIn, type Progress } from '../answer/progress.ts';
import { taskOf, type Deal } from '../hands/round.ts';
import type { Settings } from '../hands/settings.ts';
import type { Played } from '../answer/played.ts';

/** One player's turn in a room, as a recap shows it. */
export function playedIn(
  settings: Settings,
  deal: Deal,
  progress: Progress,
  { verdict, timeMs }: Outcome,
): Played {
  const { cards, limit } = taskOf(settings, deal, levelIn(progress));
  if (verdict !== 'correct')
    return { cards, limit, mark: 'missed', timeMs, answer: triesIn(progress).at(-1) };
  const mark = hintsIn(progress).length > 0 ? 'helped' : 'solved';
  return { cards, limit, mark, timeMs, answer: answersIn(progress).at(-1) };
}
