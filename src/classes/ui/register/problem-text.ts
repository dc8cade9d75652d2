import { limitText } from '../../../ui/controls/limit-text.ts';
import { MAX_PUPIL_NAME, MAX_PUPILS } from '../../rules/pupils/roster.ts';
import type { ListProblem } from '../../rules/register/names.ts';
import { t } from '../../words/register/index.ts';

export function listProblemText(found: ListProblem): string {
  const text = t.register;
  if (found.problem === 'too-big') return limitText(found.limit);
  if (found.problem === 'too-long') return text.tooLong(found.line, MAX_PUPIL_NAME);
  return found.problem === 'too-many' ? text.tooMany(MAX_PUPILS) : text.problems[found.problem];
}
