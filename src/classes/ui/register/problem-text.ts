import { MAX_NAME_CHARACTERS } from '../../../core/players/names.ts';
import { MAX_PUPILS } from '../../rules/pupils/roster.ts';
import type { Reason } from '../../rules/register/verdict.ts';
import { t } from '../../words/register/index.ts';

/** `unfinished` is for a form that is sent while its list gives no pupils. */
export function listProblemText({
  problem,
}: {
  problem: 'too-many' | 'no-names' | 'unfinished';
}): string {
  return problem === 'too-many' ? t.register.tooMany(MAX_PUPILS) : t.register.problems[problem];
}

export function reasonText(reason: Reason, detail: string): string {
  return t.register.reasons[reason](reason === 'too-long' ? String(MAX_NAME_CHARACTERS) : detail);
}
