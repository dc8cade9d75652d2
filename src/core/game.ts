import type { Random } from './random.ts';
import type { Schema } from './schema.ts';

/** `finished` is for a round that has a score but no right answer. */
export const VERDICTS = ['correct', 'wrong', 'timeout', 'finished'] as const;
export type Verdict = (typeof VERDICTS)[number];

export interface Result {
  verdict: Verdict;
  points: number;
  /** Ends the round, and puts this player first whatever the points. */
  wins?: boolean;
}

/** The data that a game defines. All of it must survive JSON. */
export interface GameData {
  settings: unknown;
  /** What everyone is dealt. Guests see it, so it holds no solution. */
  deal: unknown;
  /** One player's state in a round. Only that player sees it before the round ends. */
  progress: unknown;
  action: unknown;
  /** What a player may see of the others during a round. */
  live: unknown;
  /** What everyone sees after a round. */
  reveal: unknown;
}

export interface Plan {
  rounds: number;
  limitMs: number | null;
  leadInMs: number;
  /** How long a guest gathers actions before it sends them. */
  batchMs: number;
  /**
   * Players act throughout, and every second counts. Such a round stays open for a player who
   * dropped off and may be playing on, and takes no actions from one who knows the clock is stopped.
   */
  continuous: boolean;
}

export const RANKED_BY = ['total', 'best', 'fastest'] as const;

/** A projector room names only this many leaders. */
export const PUBLIC_PLACES = 5;

export interface Ranking {
  /** Rounds with the same id share a TOP10. */
  id: string;
  /** The sum of a name's points, its best round, or its quickest win. */
  by: (typeof RANKED_BY)[number];
}

export interface Rival<Progress> {
  id: number;
  name: string;
  progress: Progress;
}

/** A series of timed rounds that everyone plays at once. Pure: the same in a room and alone. */
export interface Game<Data extends GameData = GameData> {
  id: string;
  schemas: { [Part in keyof GameData]: Schema<Data[Part]> };
  defaults: Data['settings'];
  /** Without anything that would give a coming round away. */
  publicSettings(settings: Data['settings']): Data['settings'];
  plan(settings: Data['settings']): Plan;
  deal(settings: Data['settings'], earlier: readonly Data['deal'][], random: Random): Data['deal'];
  begin(deal: Data['deal']): Data['progress'];
  /** A result ends the player's round. */
  act(
    settings: Data['settings'],
    deal: Data['deal'],
    progress: Data['progress'],
    action: Data['action'],
  ): { progress: Data['progress']; result?: Result };
  /** For a player who has no result when the round closes. */
  timeUp(settings: Data['settings'], progress: Data['progress']): Result;
  /** `viewer` is null for the projector. With `discreet`, only the leaders may be named. */
  live(
    rivals: readonly Rival<Data['progress']>[],
    viewer: number | null,
    discreet: boolean,
  ): Data['live'];
  reveal(deal: Data['deal'], progresses: readonly Data['progress'][]): Data['reveal'];
  /** For the report. */
  dealText(deal: Data['deal']): string;
  /** `none` is the word for an answer of "there is none". */
  progressText(progress: Data['progress'], none: string): string;
  ranking(settings: Data['settings']): Ranking;
}

export type TurnRules<Data extends GameData> = Pick<Game<Data>, 'act' | 'timeUp'>;
