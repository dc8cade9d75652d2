import { closeTurn, playTurn, type Round } from '../../../../core/round.ts';
import { isOverdue, stopClock } from '../../../../core/time/clock.ts';
import { answersIn } from '../answer/progress.ts';
import type { Answer } from '../answer/tries.ts';
import { twentyFourTurns } from '../answer/turns.ts';
import type { TwentyFour } from '../data.ts';
import type { Settings } from '../hands/settings.ts';
import { levelOf } from '../solver/levels.ts';
import { isDone, playedOf, type Attempt, type SoloHand } from './solo-hand.ts';

// How a solo hand ends.

function roundOf({ cards, clock, level }: SoloHand, settings: Settings): Round<TwentyFour> {
  return {
    game: twentyFourTurns,
    settings: level ? { ...settings, level } : settings,
    deal: [{ cards }],
    clock,
  };
}

function settled(hand: SoloHand, now: number): SoloHand {
  return isDone(hand) ? { ...hand, clock: stopClock(hand.clock, now) } : hand;
}

/** Unchanged unless the hand's time has just run out. */
export function checkTime(hand: SoloHand, settings: Settings, now: number): SoloHand {
  if (isDone(hand) || !isOverdue(hand.clock, now)) return hand;
  return settled({ ...hand, outcome: closeTurn(roundOf(hand, settings), hand, now) }, now);
}

export function answerHand(
  hand: SoloHand,
  settings: Settings,
  answer: Answer,
  now: number,
): SoloHand {
  if (isDone(hand)) return hand;
  const { progress, outcome } = playTurn(roundOf(hand, settings), hand, { answer }, now);
  const played = { ...hand, progress: answersIn(progress), outcome };
  return checkTime(settled(played, now), settings, now);
}

export function giveUp(hand: SoloHand, now: number): SoloHand {
  return isDone(hand) ? hand : settled({ ...hand, gaveUp: true }, now);
}

export function attemptOf(hand: SoloHand, now: number): Attempt {
  const { cards, mark, timeMs } = playedOf(hand, now);
  return { savedAt: now, cards, level: hand.level ?? levelOf(cards), mark, timeMs };
}
