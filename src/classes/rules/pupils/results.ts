import type { Player } from '../../../matches/rules/player.ts';

/** What one player did in one match or one hand-in. */
export interface Result {
  /** The id of the match, or of the hand-in's attempt. */
  within: string;
  player: Player;
  at: number;
  /** For a hand-in. Its `at` is by the pupil's clock, and lies between these two by the teacher's. */
  setAt?: number;
  receivedAt?: number;
}

/** The results of one match, of one homework, or of those who are in the room now. */
export type Gathering = readonly Result[];

/** Stands for a match's id while a player is only sitting in the room. */
export const IN_ROOM = 'room';

export function resultKey({ within, player }: Pick<Result, 'within' | 'player'>): string {
  return `${within} ${player.id}`;
}

export function knownAt({ at, receivedAt = at }: Result): number {
  return receivedAt;
}

export function gatheringOf(within: string, at: number, players: readonly Player[]): Gathering {
  return players.map((player) => ({ within, player, at }));
}
