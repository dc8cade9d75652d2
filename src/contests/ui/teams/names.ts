import type { Team } from '../../rules/teams.ts';
import { t } from '../../words/index.ts';

export function namesOf(teams: readonly Team[]): string[] {
  return teams.map(({ name }, place) => name.trim() || t.common.team(place + 1));
}
