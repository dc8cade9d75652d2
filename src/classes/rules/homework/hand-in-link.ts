import * as v from 'valibot';
import { required } from '../../../core/failures.ts';
import { parseName } from '../../../core/players/names.ts';
import { PlayerIdSchema } from '../../../core/players/player.ts';
import type { Moment } from '../../../core/time/calendar.ts';
import type { Answer } from '../../../games/twenty-four/rules/answer/tries.ts';
import { LEVELS, type Level } from '../../../games/twenty-four/rules/hands/level-names.ts';
import { answerDigits, spelledDigits, takeAnswer, takeSpelled } from './answer-digits.ts';
import {
  CUT_OFF,
  idDigits,
  pack,
  takeId,
  takeText,
  textDigits,
  unpack,
  type Digit,
  type LinkProblem,
  type Take,
} from '../../../core/packing.ts';
import { MAX_HANDS, TASK_ID_LENGTH } from './task.ts';

export const ATTEMPT_ID_LENGTH = 8;
export const DEVICE_LENGTH = 8;
const SECONDS = 2 ** 33;
/** A hand's time is kept in tenths of a second, up to an hour. */
const TENTHS = 36_001;
/** Minutes either side of UTC. */
const FURTHEST_ZONE = 24 * 60;
const [MISSED, NO_SOLUTION, SUM, SPELLED, KINDS] = [0, 1, 2, 3, 4];

/** Null for a hand that the pupil doesn't claim to have solved. */
export type Claim = { answer: Answer; timeMs: number; hinted: boolean } | null;

/** A finished homework, as the pupil's device tells it. */
export interface HandIn {
  homework: string;
  attempt: string;
  player: string;
  name: string;
  device: string;
  level: Level;
  finished: Moment;
  claims: Claim[];
}

/** A device's clock can say anything. */
function clamped(value: number, radix: number): Digit {
  return [Math.min(Math.max(Math.round(value), 0), radix - 1), radix];
}

function saidDigits(answer: Answer): Digit[] {
  if (answer === null) return [[NO_SOLUTION, KINDS]];
  const sum = answerDigits(answer);
  return sum ? [[SUM, KINDS], ...sum] : [[SPELLED, KINDS], ...spelledDigits(answer)];
}

function claimDigits(claim: Claim): Digit[] {
  if (!claim) return [[MISSED, KINDS]];
  return [
    ...saidDigits(claim.answer),
    clamped(claim.timeMs / 100, TENTHS),
    [Number(claim.hinted), 2],
  ];
}

function takeClaim(take: Take, kinds: number): Claim {
  const kind = take(kinds);
  if (kind === MISSED) return null;
  const answer = kind === NO_SOLUTION ? null : kind === SUM ? takeAnswer(take) : takeSpelled(take);
  return { answer, timeMs: take(TENTHS) * 100, hinted: take(2) === 1 };
}

export function handInPayload(handIn: HandIn): string {
  const { homework, attempt, device, player, name, level, finished, claims } = handIn;
  return pack('hand-in', [
    ...idDigits(homework + attempt + device),
    ...textDigits(player),
    ...textDigits(name),
    [LEVELS.indexOf(level), LEVELS.length],
    clamped(Math.floor(finished.at / 1000), SECONDS),
    clamped(finished.zone + FURTHEST_ZONE, 2 * FURTHEST_ZONE),
    [claims.length, MAX_HANDS + 1],
    ...claims.flatMap(claimDigits),
  ]);
}

/** What follows the pupil's name, in a link with this many kinds of claim. */
export function takeWork(take: Take, kinds = KINDS): Pick<HandIn, 'level' | 'finished' | 'claims'> {
  const level = required(LEVELS[take(LEVELS.length)], 'level');
  const finished = { at: take(SECONDS) * 1000, zone: take(2 * FURTHEST_ZONE) - FURTHEST_ZONE };
  const claims = Array.from({ length: take(MAX_HANDS + 1) }, () => takeClaim(take, kinds));
  return { level, finished, claims };
}

export function parseHandIn(payload: string): HandIn | LinkProblem {
  const take = unpack('hand-in', payload);
  if ('problem' in take) return take;
  const homework = takeId(take, TASK_ID_LENGTH);
  const attempt = takeId(take, ATTEMPT_ID_LENGTH);
  const device = takeId(take, DEVICE_LENGTH);
  const player = takeText(take);
  // Browsers count joined emoji differently, so only the length in units is held against a name.
  const named = parseName(takeText(take), Infinity);
  if ('problem' in named || !v.is(PlayerIdSchema, player)) return CUT_OFF;
  return { homework, attempt, device, player, name: named.name, ...takeWork(take) };
}

export function handInHash(payload: string): string {
  return `#/hand-in/${payload}`;
}

/** A mail service may have escaped the link, to wrap it in one of its own. */
const START = /(?:#|%23)(?:\/|%2F)hand-in(?:\/|%2F)?/i;
/** What a mail program puts where it breaks a long line. */
const BREAKS = /[\s>\p{Cf}]/gu;

/** What follows each hand-in address in a text, such as a whole chat, and the line that it is on. */
export function findHandIns(text: string): { line: number; payload: string }[] {
  const pieces = text.split(START);
  let line = 1;
  return pieces.slice(1).map((piece, index) => {
    line += (pieces[index] ?? '').split('\n').length - 1;
    return { line, payload: piece.replace(BREAKS, '') };
  });
}
