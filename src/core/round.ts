import * as v from 'valibot';
import { VERDICTS, type GameData, type TurnRules } from './game.ts';
import { FiniteSchema } from './schema.ts';
import { elapsedMs, isOverdue, type Clock } from './time/clock.ts';

export const OutcomeSchema = v.object({
  verdict: v.picklist(VERDICTS),
  points: FiniteSchema,
  wins: v.optional(v.boolean()),
  timeMs: FiniteSchema,
});
export type Outcome = v.InferOutput<typeof OutcomeSchema>;

/** Unlike the outcome that a player is given for want of an answer. */
export function isEarned({ verdict, wins }: Outcome): boolean {
  return verdict === 'correct' || verdict === 'wrong' || !!wins;
}

export interface Round<Data extends GameData = GameData> {
  game: TurnRules<Data>;
  settings: Data['settings'];
  deal: Data['deal'];
  clock: Clock;
}

/** One player's part in a round. */
export interface Turn<Progress = unknown> {
  progress: Progress;
  outcome: Outcome | null;
}

/** The time charged to someone who never answered. */
export function fullTimeMs(clock: Clock, now: number): number {
  return clock.limitMs ?? Math.round(elapsedMs(clock, now));
}

/** Leaves the turn as it is when it is over and the action is no extra, or when the action is early or late. */
export function playTurn<Data extends GameData>(
  { game, settings, deal, clock }: Round<Data>,
  turn: Turn<Data['progress']>,
  action: Data['action'],
  now: number,
): Turn<Data['progress']> {
  const elapsed = elapsedMs(clock, now);
  const isOver = turn.outcome && !game.isExtra?.(action);
  if (isOver || elapsed < 0 || isOverdue(clock, now)) return turn;
  const { progress, result } = game.act(settings, deal, turn.progress, action);
  const timeMs = Math.round(elapsed);
  return { progress, outcome: turn.outcome ?? (result ? { ...result, timeMs } : null) };
}

export function closeTurn<Data extends GameData>(
  { game, settings, clock }: Round<Data>,
  { progress, outcome }: Turn<Data['progress']>,
  now: number,
): Outcome {
  return outcome ?? { ...game.timeUp(settings, progress), timeMs: fullTimeMs(clock, now) };
}
