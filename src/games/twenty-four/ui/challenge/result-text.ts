import { clockText } from '../../../../i18n/format.ts';
import { totalsOf, type Times } from '../../rules/challenge/challenge.ts';
import { t } from '../../words/learn/index.ts';

/** Such as "8 of 10 in 3:12". */
export function resultText(times: Times): string {
  const { solved, timeMs } = totalsOf(times);
  return t.challenge.result(solved, times.length, clockText(timeMs));
}
