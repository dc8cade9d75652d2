import { randomSeed, randomText, secureRandom } from '../../../core/random.ts';
import { DAILY_HASH, dailySeed } from '../rules/daily.ts';
import { USUAL_VARIANT, type Start, type Variant } from '../rules/position.ts';
import { variantId } from './records.ts';

/** Games that share a best score, with one of them in play: those of a variant, or of one Daily. */
export interface Mode extends Variant {
  date?: string;
}

/** A Daily's game, and its best, have ids that start with its date. */
const DATED_ID = /^\d{4}-\d\d-\d\d/;

export function dailyMode(date: string): Mode {
  return { ...USUAL_VARIANT, date };
}

/** Undefined for a game of the player's own. */
export function dateOfGame(id: string): string | undefined {
  return DATED_ID.exec(id)?.[0];
}

export function modeOf(id: string, { size, rules }: Variant): Mode {
  return { size, rules, date: dateOfGame(id) };
}

export function bestId(mode: Mode): string {
  return mode.date ?? variantId(mode);
}

export function newGameId({ date }: Mode): string {
  return (date ? `${date}-` : '') + randomText(12, secureRandom);
}

export function newStart({ size, rules, date }: Mode): Start {
  return { size, rules, seed: date ? dailySeed(date) : randomSeed(secureRandom) };
}

/** The screen on which a game is played. */
export function hashOfGame(id: string): string {
  const date = dateOfGame(id);
  return date ? `${DAILY_HASH}/${date}` : '#/2048';
}
