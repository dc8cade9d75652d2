import * as v from 'valibot';
import type { Game } from '../../../../core/game.ts';
import { PlayedSchema } from '../answer/played.ts';
import { ActionSchema, levelIn, ProgressSchema } from '../answer/progress.ts';
import { twentyFourTurns } from '../answer/turns.ts';
import type { TwentyFour } from '../data.ts';
import { publicSettings } from '../hands/deal.ts';
import { exerciseOf } from '../hands/exercise.ts';
import { CLASSIC, FRIENDLY, isMixed, SettingsSchema } from '../hands/settings.ts';
import { LEVELS } from '../hands/level-names.ts';
import { dealRound, DealSchema, handAt, handsInPlay, taskOf, USUAL_LEVEL } from '../hands/round.ts';
import { playedIn } from './recap.ts';
import { revealRound, RevealSchema } from './reveal.ts';

export const twentyFour: Game<TwentyFour> = {
  id: '24',
  schemas: {
    settings: SettingsSchema,
    deal: DealSchema,
    progress: ProgressSchema,
    action: ActionSchema,
    live: v.nullable(v.array(v.picklist(LEVELS))),
    reveal: RevealSchema,
  },
  defaults: CLASSIC,
  forLesson: ({ hands }) => ({ ...FRIENDLY, hands }),
  plan: (settings) => ({
    rounds: settings.hands.length || settings.rounds,
    limitMs: settings.seconds === null ? null : settings.seconds * 1000,
    leadInMs: 0,
    batchMs: 0,
    continuous: false,
    fixedLength: false,
    ...(isMixed(settings) && { levels: { all: LEVELS, usual: USUAL_LEVEL } }),
  }),
  publicSettings,
  deal: dealRound,
  begin(deal, wanted) {
    const { level } = handAt(
      deal,
      LEVELS.find((each) => each === wanted),
    );
    return level ? [{ level }] : [];
  },
  ...twentyFourTurns,
  live(rivals, viewer) {
    const played = new Set(rivals.map(({ progress }) => levelIn(progress)));
    const levels = LEVELS.filter((level) => played.has(level));
    return viewer === null && levels.length > 0 ? levels : null;
  },
  reveal: revealRound,
  wallPages: (deal, progresses) => handsInPlay(deal, progresses).length,

  ranking: (settings) => ({ id: isMixed(settings) ? '24-own-levels' : '24', by: 'total' }),
  recap: { schema: PlayedSchema, of: playedIn },
  exerciseOf(settings, deal, progress) {
    const level = levelIn(progress);
    return exerciseOf(taskOf(settings, deal, level).cards, level);
  },
};

export default twentyFour;
