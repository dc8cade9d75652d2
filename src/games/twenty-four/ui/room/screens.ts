import type { GameScreens } from '../../../screens.ts';
import { answersIn, levelIn } from '../../rules/answer/progress.ts';
import type { TwentyFour } from '../../rules/data.ts';
import { taskOf } from '../../rules/hands/round.ts';
import { twentyFour } from '../../rules/room/game.ts';
import { t } from '../../words/index.ts';
import { taskStatus } from '../hand/messages.ts';
import { levelOptions } from '../hand/options.ts';
import { summary } from './preset.ts';
import RoomPlay from './RoomPlay.svelte';
import RoomReveal from './RoomReveal.svelte';

export default {
  title: () => t.hand.title,
  summary,
  rankings: () => [
    { ...twentyFour.ranking(twentyFour.defaults), title: t.hand.title },
    {
      ...twentyFour.ranking({ ...twentyFour.defaults, ownLevels: true }),
      title: `${t.hand.title} · ${t.summary.ownLevelsShort}`,
    },
  ],
  roundWords: () => ({
    end: t.round.endRound,
    sending: t.round.sending,
    tooLate: t.round.tooLate,
    done: t.round.answered,
    solved: t.round.solved,
  }),
  status: ({ settings, deal, progress, outcome }) =>
    taskStatus(taskOf(settings, deal, levelIn(progress)), answersIn(progress), outcome),
  levelName: (level) => levelOptions().find(({ value }) => value === level)?.text ?? level,
  Play: RoomPlay,
  Reveal: RoomReveal,
} satisfies GameScreens<TwentyFour>;
