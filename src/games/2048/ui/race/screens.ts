import type { GameScreens } from '../../../screens.ts';
import { race, RACE_MINUTES, RACE_TILES, type Race, type RaceSettings } from '../../rules/race.ts';
import { isOver } from '../../rules/slide.ts';
import { t } from '../../words/index.ts';
import RacePlay from './RacePlay.svelte';
import RaceReveal from './RaceReveal.svelte';

const EVERY_RACE: RaceSettings[] = [
  ...RACE_MINUTES.map((minutes) => ({ ...race.defaults, goal: 'score' as const, minutes })),
  ...RACE_TILES.map((tile) => ({ ...race.defaults, goal: 'tile' as const, tile })),
];

function goalText({ goal, minutes, tile }: RaceSettings): string {
  return goal === 'tile' ? t.race.firstTo(tile) : t.race.highestIn(minutes);
}

export default {
  title: () => t.race.title,
  summary: (settings) => `${t.race.title} · ${goalText(settings)}`,
  rankings: () =>
    EVERY_RACE.map((settings) => ({
      ...race.ranking(settings),
      title: `2048 · ${settings.goal === 'tile' ? t.race.firstTo(settings.tile) : t.common.minutes(settings.minutes)}`,
      roundsLabel: t.race.races,
    })),
  roundWords: () => ({
    end: t.race.endRace,
    endAsk: t.race.endRaceAsk,
    tooLate: t.race.movesTooLate,
  }),
  status({ settings, progress, outcome }) {
    if (!outcome) return { detail: goalText(settings) };
    const stuck = isOver(progress.board) ? t.tiles.noMoves : '';
    const why = outcome.wins ? t.race.youWereFirst(settings.tile) : stuck;
    return { verdict: outcome.verdict, detail: `${why} ${t.race.scored(outcome.points)}` };
  },
  Play: RacePlay,
  Reveal: RaceReveal,
} satisfies GameScreens<Race>;
