import * as v from 'valibot';
import type { Game } from '../../../../core/game.ts';
import { ActionSchema, levelIn, ProgressSchema } from '../answer/progress.ts';
import { twentyFourTurns } from '../answer/turns.ts';
import type { TwentyFour } from '../data.ts';
import { publicSettings } from '../hands/deal.ts';
import { handKey } from '../hands/hands.ts';
import { CLASSIC, FRIENDLY, isMixed, SettingsSchema } from '../hands/settings.ts';
import { LEVELS } from '../solver/levels.ts';
import { dealRound, DealSchema, levelsInPlay, taskOf, USUAL_LEVEL } from '../hands/round.ts';
import { revealRound, RevealSchema } from './reveal.ts';

export const twentyFour: Game<TwentyFour> = {
  id: '24',
  version: 2,
  migrations: {
    2: { settings: (old) => ({ ...(old as object), ownLevels: false, hints: false }) },
  },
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
  begin: (deal, level) =>
    Array.isArray(deal) ? [] : [{ level: LEVELS.find((each) => each === level) ?? USUAL_LEVEL }],
  ...twentyFourTurns,
  live(rivals, viewer) {
    const progresses = rivals.map(({ progress }) => progress);
    return viewer === null && progresses.some(levelIn) ? levelsInPlay(progresses) : null;
  },
  reveal: revealRound,
  wallPages: (deal, progresses) => (Array.isArray(deal) ? 1 : levelsInPlay(progresses).length),

  ranking: (settings) => ({ id: isMixed(settings) ? '24-own-levels' : '24', by: 'total' }),
  exerciseOf(settings, deal, progress) {
    const level = levelIn(progress);
    return { key: handKey(taskOf(settings, deal, level).cards), ...(level && { level }) };
  },
};

export default twentyFour;
