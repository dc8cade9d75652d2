import * as v from 'valibot';
import { fingerprint } from '../random.ts';
import { MAX_NAME_UNITS } from './names.ts';
import { PlayerIdSchema, type Player } from './player.ts';

export const TEAM_COUNTS = [2, 3, 4, 5, 6, 7, 8];
/** As many as can reach one tablet. */
export const MOST_ON_A_DEVICE = 6;

/** The players who share a device, and answer together. */
export const MembersSchema = v.pipe(
  v.array(v.object({ id: PlayerIdSchema, name: v.pipe(v.string(), v.maxLength(MAX_NAME_UNITS)) })),
  v.minLength(2),
  v.maxLength(MOST_ON_A_DEVICE),
);

/** One player, or a team that takes a seat as one. */
export interface Party extends Player {
  members?: Player[];
}

/** The same for the same players in any order, and never one player's own. */
export function teamId(members: readonly Player[]): string {
  return fingerprint(`${members.map(({ id }) => id).sort()}`);
}

/** The names in "Ava, Diego and Chloe" or "小明、小红和小刚". Most names give only themselves. */
export function namesIn(typed: string): string[] {
  return typed
    .replace(/(\p{sc=Han}{2})[和与與](?=\p{sc=Han}{2})/gu, '$1,')
    .split(/[,，、;；&＆]|\s(?:and|\+)\s/i)
    .map((name) => name.trim())
    .filter(Boolean);
}

/** Whether a team's name holds a player's, as "Al's Owls" does and "Alligators" doesn't. */
export function mentions(team: string, name: string): boolean {
  const spaced = (text: string): string =>
    ` ${text
      .replace(/\p{sc=Han}/gu, ' $& ')
      .replace(/[^\p{L}\p{M}\p{N}\p{So}]+/gu, ' ')
      .trim()} `;
  return spaced(team).includes(spaced(name));
}
