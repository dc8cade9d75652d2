import { fingerprint } from '../core/random.ts';
import type { StoredPlayer } from '../matches/rules/player.ts';

// How the earlier releases told names and people apart. What they stored was made with these.

export function releasedKey(name: string): string {
  return name
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/\s+/g, ' ')
    .trim()
    .toUpperCase()
    .toLowerCase();
}

export function releasedMark(name: string): string {
  return fingerprint(releasedKey(name).replaceAll(' ', ''));
}

/**
 * A player was one name on one device. Their device and their teacher's both give them this id, so
 * the teacher's links go on holding.
 */
export function releasedPlayerId(device: string, name: string): string {
  return fingerprint(`${device}\n${releasedMark(name)}`);
}

/** It stood for the device of a host who played. */
export const HOST_DEVICE = 'host';

export function releasedPlayer(device: string, name: string, typed?: string): StoredPlayer {
  const where = device === HOST_DEVICE ? { isHost: true as const } : device && { device };
  return {
    id: releasedPlayerId(device, name),
    name,
    ...(typed && { typed }),
    ...where,
    oldMark: releasedMark(name),
  };
}
