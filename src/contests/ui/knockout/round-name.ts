import { t } from '../../words/index.ts';

export function roundName(round: number, roundCount: number): string {
  const { final, semiFinal, quarterFinal } = t.knockout;
  return [final, semiFinal, quarterFinal][roundCount - 1 - round] ?? t.knockout.round(round + 1);
}
