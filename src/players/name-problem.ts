import { MAX_NAME_CHARACTERS, type NameProblem } from '../core/players/names.ts';
import { t } from '../i18n/common/index.ts';

export function nameProblemText(problem: NameProblem): string {
  return problem === 'empty' ? t.players.noName : t.players.tooLong(MAX_NAME_CHARACTERS);
}
