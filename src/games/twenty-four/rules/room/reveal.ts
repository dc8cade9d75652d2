import * as v from 'valibot';
import { CountSchema } from '../../../../core/schema.ts';
import { judge, waysAmong } from '../answer/judge.ts';
import { levelIn, otherWaysIn, triesIn, type Progress } from '../answer/progress.ts';
import type { Cards } from '../arithmetic/cards.ts';
import { expressionText } from '../arithmetic/expression.ts';
import type { FirstLevel } from '../arithmetic/first-levels.ts';
import { CardsSchema } from '../hands/hands.ts';
import type { Settings } from '../hands/settings.ts';
import { fingerprint } from '../solver/sameness.ts';
import { waysToShow } from '../solver/solve.ts';
import { handsInPlay, taskOf, type Deal } from '../hands/round.ts';

const MAX_MISTAKES = 3;

const HandRevealSchema = v.object({
  /** Every distinct solution: the most found first, then the rest from easiest to hardest. */
  ways: v.array(v.object({ text: v.string(), count: CountSchema })),
  /** The commonest wrong answers. Null stands for "No solution". */
  mistakes: v.array(v.object({ text: v.nullable(v.string()), count: CountSchema })),
});
export type HandReveal = v.InferOutput<typeof HandRevealSchema>;

/** Of each hand that anyone played. It names no player and no level. */
export const RevealSchema = v.array(v.object({ cards: CardsSchema, ...HandRevealSchema.entries }));
export type Reveal = v.InferOutput<typeof RevealSchema>;

function commonest(texts: readonly string[]): string | undefined {
  const count = (text: string): number => texts.filter((other) => other === text).length;
  return [...texts].sort((a, b) => count(b) - count(a))[0];
}

/** `answers` holds each player's tries and other ways. */
export function revealHand(
  cards: Cards,
  answers: readonly (readonly (string | null)[])[],
  options: { wholeSteps?: boolean; limit?: FirstLevel } = {},
): HandReveal {
  const ways = waysToShow(cards, waysAmong(cards, answers.flat()), options);
  const mistakes = new Map<unknown, { text: string | null; players: Set<number> }>();
  answers.forEach((tries, player) => {
    for (const text of tries) {
      const judgement = judge(cards, text ?? '');
      const isMistake = text === null ? ways.length > 0 : judgement.kind === 'wrong';
      if (!isMistake) continue;
      const tree = 'expression' in judgement && judgement.expression;
      const key = tree ? fingerprint(tree) : text;
      const mistake = mistakes.get(key) ?? { text, players: new Set() };
      mistakes.set(key, mistake);
      mistake.players.add(player);
    }
  });

  return {
    ways: ways.map(({ tree, found }) => ({
      // Show a way as the players themselves most often wrote it.
      text: commonest(found.map(expressionText)) ?? expressionText(tree),
      count: found.length,
    })),
    mistakes: [...mistakes.values()]
      .map(({ text, players }) => ({ text, count: players.size }))
      .sort((a, b) => b.count - a.count)
      .slice(0, MAX_MISTAKES),
  };
}

export function revealRound(
  deal: Deal,
  progresses: readonly Progress[],
  settings: Settings,
): Reveal {
  return handsInPlay(deal, progresses).map(({ level }) => {
    const { cards, limit } = taskOf(settings, deal, level);
    const answers = progresses
      .filter((progress) => levelIn(progress) === level)
      .map((progress) => [...triesIn(progress), ...otherWaysIn(progress)]);
    return { cards, ...revealHand(cards, answers, { wholeSteps: settings.wholeSteps, limit }) };
  });
}
