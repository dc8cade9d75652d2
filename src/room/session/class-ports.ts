import type { PersonOf, Player } from '../../matches/rules/player.ts';
import type { MatchSummary } from '../../matches/rules/summary.ts';

// What a room needs of `classes`, which it may not import. The app supplies it.

/** A class's list and history, with those who are in its room now. */
export interface Lesson {
  /** Oldest first. */
  matches: readonly MatchSummary[];
  personOf: PersonOf;
  /** For a pupil on the list: the level that the teacher gave, and the one that they last played. */
  levelsOf(player: Player): { given?: string; played?: string } | undefined;
  giveLevel(player: Player, level: string | undefined): Promise<void>;
  /** The reply to a note from the player's device, if it has one. */
  answer(player: Player, device: string, note: unknown): Promise<unknown>;
}

export interface TeacherSide {
  lesson(classId: string, seated: readonly Player[]): Promise<Lesson>;
}

/** The note to send to a class's teacher, if any: an opening one, or the reply to `received`. */
export type PupilSide = (player: string, received?: unknown) => Promise<unknown>;
