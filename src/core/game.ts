import * as v from 'valibot';
import { required } from './failures.ts';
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
  /** Players act throughout, so nobody may have more seconds of play than another. */
  continuous: boolean;
  /** Scores are compared across matches of one length, so the host can't add time or skip. */
  fixedLength: boolean;
  /** Where each player has a level of their own: the choices, and the one for a player who makes none. */
  levels?: { all: readonly string[]; usual: string };
}

export const RANKED_BY = ['total', 'best', 'fastest'] as const;

/** A projector room names only this many leaders. */
export const PUBLIC_PLACES = 5;

/** How long the projector stays on each page of a reveal that has several. */
export const WALL_PAGE_MS = 10_000;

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

/** What one player was asked to solve, for a teacher to follow over a term. */
export interface Exercise {
  /** The same wherever the same thing is asked. */
  key: string;
  /** The player's own, where everyone has one. */
  level?: string;
  /** It counts as solved or missed, but its time can't be compared with other times. */
  isUntimed?: true;
}

/** A series of timed rounds that everyone plays at once. It is pure. */
export interface Game<Data extends GameData = GameData> {
  id: string;
  schemas: { [Part in keyof GameData]: Schema<Data[Part]> };
  defaults: Data['settings'];
  /** What a host's settings become for a class, if they change. */
  forLesson?(settings: Data['settings']): Data['settings'];
  /** Without anything that would give a coming round away. */
  publicSettings(settings: Data['settings']): Data['settings'];
  plan(settings: Data['settings']): Plan;
  deal(settings: Data['settings'], earlier: readonly Data['deal'][], random: Random): Data['deal'];
  /** `level` is the player's own, where the plan has levels. */
  begin(deal: Data['deal'], level?: string): Data['progress'];
  /** A result ends the player's round. */
  act(
    settings: Data['settings'],
    deal: Data['deal'],
    progress: Data['progress'],
    action: Data['action'],
  ): { progress: Data['progress']; result?: Result };
  /** An extra, such as asking for a hint, can't change the result. A player may send one at any time. */
  isExtra?(action: Data['action']): boolean;
  /** For a player who has no result when the round closes. */
  timeUp(settings: Data['settings'], progress: Data['progress']): Result;
  /** `viewer` is null for the projector. With `leadersOnly`, only the leaders may be named. */
  live(
    rivals: readonly Rival<Data['progress']>[],
    viewer: number | null,
    leadersOnly: boolean,
  ): Data['live'];
  reveal(
    deal: Data['deal'],
    progresses: readonly Data['progress'][],
    settings: Data['settings'],
  ): Data['reveal'];

  /** How many pages the projector's reveal goes through. Without this, one. */
  wallPages?(deal: Data['deal'], progresses: readonly Data['progress'][]): number;
  ranking(settings: Data['settings']): Ranking;
  /** What a player is told of each of their turns when the match is over. It has to be brief. */
  recap?: {
    schema: Schema<unknown>;
    of(
      settings: Data['settings'],
      deal: Data['deal'],
      progress: Data['progress'],
      outcome: Result & { timeMs: number },
    ): unknown;
  };
  /** For a game whose rounds are solved or missed. */
  exerciseOf?(settings: Data['settings'], deal: Data['deal'], progress: Data['progress']): Exercise;
}

/** The part of a game that judges one player. Solo play needs no more. */
export type TurnRules<Data extends GameData> = Pick<Game<Data>, 'act' | 'isExtra' | 'timeUp'>;

/** By id. */
export type Games = ReadonlyMap<string, Game>;

export function gameNamed(games: Games, id: string): Game {
  return required(games.get(id), `game ${id}`);
}

/** Whether stored settings and rounds are of a game that we have, and fit its schemas. */
export function fitsGame(
  games: Games,
  { game, settings }: { game: string; settings: unknown },
  rounds: readonly { deal: unknown; turns: readonly { progress: unknown }[] }[] = [],
): boolean {
  const schemas = games.get(game)?.schemas;
  return (
    !!schemas &&
    v.is(schemas.settings, settings) &&
    rounds.every(
      ({ deal, turns }) =>
        v.is(schemas.deal, deal) && turns.every(({ progress }) => v.is(schemas.progress, progress)),
    )
  );
}
