import * as v from 'valibot';
import { randomText, type Random } from '../../../../core/random.ts';
import { canonical } from '../../../../core/record.ts';
import { CountSchema, FiniteSchema } from '../../../../core/schema.ts';
import { ClockSchema, startClock } from '../../../../core/time/clock.ts';
import { dealCards } from '../hands/deal.ts';
import { CardsSchema } from '../hands/hands.ts';
import { UNTIMED } from '../hands/settings.ts';
import { RATED_LEVELS } from '../hands/level-names.ts';
import { laterRun, RUN_ENTRIES, runRecords, type Mode } from './runs.ts';
import { PlayedSchema, type Played } from '../answer/played.ts';
import { isDone, markOf, newHand, playedOf } from './solo-hand.ts';

const SPRINT_MS = 120_000;
const HANDS_A_LEVEL = 3;

const SprintSchema = v.object({
  ...RUN_ENTRIES,
  current: v.nullable(
    v.object({
      id: v.string(),
      clock: ClockSchema,
      solved: CountSchema,
      dealt: v.array(CardsSchema),
      played: v.optional(v.array(PlayedSchema)),
    }),
  ),
  best: v.array(v.object({ id: v.string(), solved: CountSchema, at: FiniteSchema })),
});
export type Sprint = v.InferOutput<typeof SprintSchema>;

/** Of two equal scores, the earlier stands higher. */
function topTen(results: Sprint['best']): Sprint['best'] {
  const ranked = [...results].sort(
    (a, b) => b.solved - a.solved || a.at - b.at || (a.id < b.id ? -1 : 1),
  );
  return ranked
    .filter(({ id }, index) => ranked.findIndex((other) => other.id === id) === index)
    .slice(0, 10);
}

export function nextSprintHand(run: Sprint, random: Random, now: number): Sprint {
  const { current } = run;
  if (!current) return run;
  const level = RATED_LEVELS[Math.floor(current.solved / HANDS_A_LEVEL)] ?? 'expert';
  const cards = dealCards({ ...UNTIMED, level }, current.dealt, random);
  return {
    ...run,
    current: { ...current, dealt: [...current.dealt, cards] },
    hand: newHand(cards, UNTIMED, random, now),
  };
}

export function startSprint(run: Sprint, random: Random, now: number): Sprint {
  const current = {
    id: randomText(12, random),
    clock: startClock(SPRINT_MS, now),
    solved: 0,
    dealt: [],
  };
  return nextSprintHand({ ...run, current }, random, now);
}

export const sprint: Mode<Sprint> = {
  records: runRecords('24-sprint', SprintSchema, (stored, incoming) => ({
    ...laterRun(stored, incoming, ({ current }) => [canonical(current)]),
    best: topTen([...stored.best, ...incoming.best]),
  })),
  settings: UNTIMED,
  timed: true,
  fresh: { savedAt: 0, hand: null, current: null, best: [] },
  // The top ten is kept up hand by hand, so a sprint that is cut short still counts.
  count(run, hand, now) {
    if (!run.current) return run;
    const played = [...(run.current.played ?? []), playedOf(hand, now)];
    if (markOf(hand) === 'missed') return { ...run, current: { ...run.current, played } };
    const current = { ...run.current, played, solved: run.current.solved + 1 };
    return {
      ...run,
      current,
      best: topTen([...run.best, { id: current.id, solved: current.solved, at: now }]),
    };
  },
};

/** Of a sprint that is over, with the hand that its time ran out on. */
export function recapOf({ current, hand }: Sprint): Played[] {
  if (!current?.played && current?.dealt.length !== 1) return [];
  const played = current.played ?? [];
  if (!hand || isDone(hand)) return played;
  const spentMs = played.reduce((sum, { timeMs }) => sum + timeMs, 0);
  return [...played, { ...playedOf(hand, 0), timeMs: Math.max(0, SPRINT_MS - spentMs) }];
}

/** Whether the latest sprint has solved more than any other. */
export function isNewBest({ current, best: [top] }: Sprint): boolean {
  return !!current && top?.id === current.id;
}
