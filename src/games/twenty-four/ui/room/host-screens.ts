import type { HostScreens } from '../../../screens.ts';
import { hintsIn, triesIn, type Progress } from '../../rules/answer/progress.ts';
import type { TwentyFour } from '../../rules/data.ts';
import { t } from '../../words/host/index.ts';
import Options from './Options.svelte';
import Presets from './Presets.svelte';
import ProjectorHand from './ProjectorHand.svelte';
import Walls from './Walls.svelte';

/** This many tries and hints together, with no solution yet. */
const STUCK_AT = 2;

function effort(progress: Progress): { text: string; needsHelp: boolean } {
  const [tries, hints] = [triesIn(progress).length, hintsIn(progress).length];
  if (tries + hints === 0) return { text: t.effort.nothing, needsHelp: false };
  const done = [tries > 0 && t.effort.tries(tries), hints > 0 && t.effort.hints(hints)];
  const needsHelp = tries + hints >= STUCK_AT;
  return { text: [needsHelp && t.effort.stuck, ...done].filter(Boolean).join(' · '), needsHelp };
}

export default {
  Presets,
  Options,
  links: () => [{ label: t.worksheet.worksheet, hash: '#/worksheet' }],
  Projector: ProjectorHand,
  Wall: Walls,
  effort,
} satisfies HostScreens<TwentyFour>;
