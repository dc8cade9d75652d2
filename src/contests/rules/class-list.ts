import type { Paper } from '../../matches/rules/match.ts';
import type { Player } from '../../matches/rules/player.ts';
import type { Team } from './teams.ts';

export interface ListedPupil {
  id: string;
  name: string;
  /** Their name, told apart from any namesake's. */
  label: string;
  /** From their recent results, and higher is better. Undefined if they have none. */
  strength: number | undefined;
}

/** What a contest knows of a class. Contests keep only pupils' ids, so a rename or an erasure reaches them. */
export interface ClassList {
  id: string;
  name: string;
  /** Those who are in the class now, in the order of the teacher's list. */
  pupils: ListedPupil[];
  byName: ListedPupil[];
  /** Also one who has left, or was merged into another. Undefined for one who was erased. */
  find(id: string): ListedPupil | undefined;
  /** Whose a result in a match is. */
  pupilOf(player: Player, match: string): ListedPupil | undefined;
  /** Oldest first, with the marks by pupil. */
  papers: (Paper & { id: string; at: number; marks: Map<string, number> })[];
  teams: Team[];
  keepTeams(teams: Team[]): Promise<void>;
}
