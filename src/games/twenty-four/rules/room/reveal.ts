import * as v from 'valibot';
import { CountSchema } from '../../../../core/schema.ts';
import { judge } from '../answer/judge.ts';
import { levelIn, otherWaysIn, triesIn, type Progress } from '../answer/progress.ts';
import { expressionText, type Expression } from '../arithmetic/expression.ts';
import type { FirstLevel } from '../arithmetic/first-levels.ts';
import { CardsSchema } from '../hands/hands.ts';
import type { Settings } from '../hands/settings.ts';
import { fingerprint } from '../solver/sameness.ts';
import { groupIndex, shownTree, solutionGroups } from '../solver/solve.ts';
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
  cards: readonly number[],
  answers: readonly (readonly (string | null)[])[],
  { wholeSteps = false, limit }: { wholeSteps?: boolean; limit?: FirstLevel } = {},
): HandReveal {
  const groups = solutionGroups(cards, limit);
  const found: Expression[][] = groups.map(() => []);
  const mistakes = new Map<unknown, { text: string | null; players: Set<number> }>();
  const addMistake = (key: unknown, text: string | null, player: number): void => {
    const mistake = mistakes.get(key) ?? { text, players: new Set() };
    mistakes.set(key, mistake);
    mistake.players.add(player);
  };

  answers.forEach((tries, player) => {
    for (const answer of tries) {
      const judgement = answer === null ? null : judge(cards, answer);
      if (!judgement) {
        if (groups.length > 0) addMistake(null, null, player);
      } else if (judgement.kind === 'correct') {
        found[groupIndex(groups, judgement.expression)]?.push(judgement.expression);
      } else if (judgement.kind === 'wrong') {
        const { expression } = judgement;
        addMistake(expression ? fingerprint(expression) : answer, answer, player);
      }
    }
  });

  const mostFirst = (a: { count: number }, b: { count: number }): number => b.count - a.count;
  return {
    ways: groups
      .flatMap((group, index) => {
        const texts = (found[index] ?? []).map(expressionText);
        // Show a way as the players themselves most often wrote it.
        const tree = shownTree(group, cards, wholeSteps);
        const text = commonest(texts) ?? (tree && expressionText(tree));
        return text ? { text, count: texts.length } : [];
      })
      .sort(mostFirst),
    mistakes: [...mistakes.values()]
      .map(({ text, players }) => ({ text, count: players.size }))
      .sort(mostFirst)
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
