import {
  gapInSeconds,
  headlineOf,
  PODIUM_PLACES,
  tieBreaks,
  type Finisher,
  type TieBreak,
} from '../../core/players/podium.ts';
import { pointsText, secondsText } from '../../i18n/format.ts';
import { t } from '../../i18n/podium/index.ts';
import { language } from '../../i18n/text.svelte.ts';

const MOST_NAMES = 4;

export interface Step {
  name: string;
  rank: number;
  gold: boolean;
  score: string;
  time: string;
}

/** A podium in words, for the screen and the picture alike. Names in its sentences are isolated. */
export interface Story {
  headline: string;
  celebrates: boolean;
  steps: Step[];
  /** Empty unless points were level. */
  tie: string;
}

/** Keeps a right-to-left name from reordering the sentence around it. */
function isolate(name: string): string {
  return `\u2068${name}\u2069`;
}

/** The odd parts are names. */
export function splitAtNames(sentence: string): string[] {
  return sentence.split(/[\u2068\u2069]/);
}

function reasonText(tie: TieBreak, isOnlyOne: boolean): string {
  if (tie.kind === 'dead-heat')
    return tie.names.length > MOST_NAMES
      ? t.podium.crowdedHeat
      : t.podium.deadHeat(new Intl.ListFormat(language()).format(tie.names.map(isolate)));
  const [name, gap] = [isolate(tie.quicker), t.podium.gap(gapInSeconds(tie.byMs))];
  return isOnlyOne && tie.forFirst
    ? t.podium.quicker(name, gap)
    : t.podium.quickerThan(name, gap, isolate(tie.slower));
}

/** `timed` shows each player's time even where it settled nothing. */
export function storyOf(finishers: readonly Finisher[], players: number, timed: boolean): Story {
  const headline = headlineOf(finishers, players);
  const celebrates = headline.kind !== 'scoreless';
  const ties = tieBreaks(finishers);
  const reasons = ties.map((tie) => reasonText(tie, ties.length === 1));
  return {
    headline:
      'name' in headline
        ? t.podium[headline.kind](isolate(headline.name))
        : t.podium[headline.kind],
    celebrates,
    steps: finishers.slice(0, PODIUM_PLACES).map(({ name, rank, points, timeMs, wins }) => ({
      name,
      rank,
      gold: celebrates && rank === 1,
      score: wins ? t.podium.firstThere(secondsText(timeMs)) : t.podium.points(pointsText(points)),
      time: !wins && (timed || ties.length > 0) ? secondsText(timeMs) : '',
    })),
    tie: ties.length > 0 ? t.podium.level(reasons) : '',
  };
}

/** Teams go by points alone, so those that are level share a place. */
export function teamStoryOf(teams: readonly Pick<Finisher, 'name' | 'rank' | 'points'>[]): Story {
  const finishers = teams.map((team) => ({ ...team, timeMs: 0, wins: false }));
  const story = storyOf(finishers, teams.length, false);
  // A place that is shared with teams for which there is no step goes to none of them.
  const steps = story.steps.filter(({ rank }) => rank === 1 || rank !== teams[PODIUM_PLACES]?.rank);
  return { ...story, steps: steps.map((step) => ({ ...step, time: '' })), tie: '' };
}
