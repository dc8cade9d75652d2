import {
  CUT_OFF,
  idDigits,
  pack,
  takeId,
  unpack,
  type Digit,
  type LinkProblem,
} from '../../../../core/packing.ts';
import { FIRST_LEVELS } from '../arithmetic/first-levels.ts';
import { handDigits, takeHand } from '../hands/hand-digits.ts';
import { isHand } from '../hands/hands.ts';
import {
  GO_ID_LENGTH,
  isFinished,
  MAX_HANDS,
  newChallenge,
  rivalsOf,
  timesOf,
  type Challenge,
  type Go,
} from './challenge.ts';

/** The sender's go, and the one that they raced. */
const MOST_GOES = 2;
/** In tenths of a second, up to a day. The highest stands for a miss. */
const MISSED = 864_000;

function goDigits({ id, times }: Go): Digit[] {
  const tenths = (timeMs: number): number => Math.min(Math.max(timeMs / 100, 0), MISSED - 1);
  return [
    ...idDigits(id),
    ...times.map((timeMs): Digit => [timeMs === null ? MISSED : tenths(timeMs), MISSED + 1]),
  ];
}

/** It holds the hands and times, and never an answer or a name. */
export function challengePayload(run: Challenge): string {
  const own = isFinished(run) ? [{ id: run.go, times: timesOf(run) }] : [];
  const goes = [...own, ...rivalsOf(run)].slice(0, MOST_GOES);
  return pack('challenge', [
    [run.limit ? FIRST_LEVELS.indexOf(run.limit) + 1 : 0, FIRST_LEVELS.length + 1],
    [run.hands.length, MAX_HANDS + 1],
    ...run.hands.flatMap(handDigits),
    [goes.length, MOST_GOES + 1],
    ...goes.flatMap(goDigits),
  ]);
}

export function parseChallengeLink(
  payload: string,
): { fresh: Challenge; goes: Go[] } | LinkProblem {
  const take = unpack('challenge', payload);
  if ('problem' in take) return take;
  const limit = FIRST_LEVELS[take(FIRST_LEVELS.length + 1) - 1];
  const hands = Array.from({ length: take(MAX_HANDS + 1) }, () => takeHand(take));
  const goes = Array.from({ length: take(MOST_GOES + 1) }, () => ({
    id: takeId(take, GO_ID_LENGTH),
    times: hands
      .map(() => take(MISSED + 1))
      .map((tenths) => (tenths === MISSED ? null : tenths * 100)),
  }));
  if (hands.length === 0 || !hands.every(isHand)) return CUT_OFF;
  return { fresh: newChallenge({ hands, ...(limit && { limit }) }), goes };
}

export function challengeHash(codeOrPayload: string): string {
  return `#/24/challenge/${codeOrPayload}`;
}
