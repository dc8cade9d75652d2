import * as v from 'valibot';
import { nameKey } from '../../core/players/names.ts';

export const StoredPlayerSchema = v.object({
  /** What their own device calls them. */
  id: v.string(),
  /** The name that the host knew them by: the one that it gave, or the one that they typed. */
  name: v.string(),
  /** There if the host gave another name. */
  typed: v.optional(v.string()),
  isHost: v.optional(v.literal(true)),
  /** It never says who someone is. Two players on one device are two people, though. */
  device: v.optional(v.string()),
  /** For a result from before devices had players: the mark that the name had on a list then. */
  oldMark: v.optional(v.string()),
});
export type StoredPlayer = v.InferOutput<typeof StoredPlayerSchema>;

/** All that is known of who played. A class's list makes pupils of these. */
export interface Player extends StoredPlayer {
  /** The same for the same player under the same names. No name holds a line break or a tab. */
  signature: string;
  /** What the room saw, which may be a friendly name. */
  shown: string;
  /** The keys of the typed name, then of any that the host gave. */
  keys: string[];
}

export function makePlayer(stored: StoredPlayer, shown = stored.name): Player {
  const { id, name, typed, isHost, device, oldMark } = stored;
  const signature = [
    id,
    name,
    shown === name ? '' : shown,
    typed,
    isHost && 'host',
    device,
    oldMark,
  ]
    .map((text) => text?.replace(/\s/g, ' '))
    .join('\n');
  return { ...stored, signature, shown, keys: [...new Set([typed ?? name, name].map(nameKey))] };
}

export function playerSigned(signature: string): Player {
  const [id = '', name = '', shown, typed, host, device, oldMark] = signature.split('\n');
  const rest = { ...(typed && { typed }), ...(device && { device }), ...(oldMark && { oldMark }) };
  return makePlayer({ id, name, ...rest, ...(host && { isHost: true }) }, shown || name);
}

/** A pupil, or a stranger to a class. An erased one's results are shown nowhere. */
export interface Person {
  id: string;
  name: string;
  isErased?: boolean;
}

/** Whose result it is, `within` a match or a hand-in of that id. With none, who is sitting in the room. */
export type PersonOf = (player: Player, within?: string) => Person | undefined;

const LISTED = 'listed-';

/** For a pupil whom the teacher picked from the class's list, with no device to say who they are. */
export function listedPlayer({ id, name }: Pick<Person, 'id' | 'name'>): StoredPlayer {
  return { id: LISTED + id, name };
}

/** The id of that pupil, and undefined for any other player. */
export function listedAs({ id }: Pick<StoredPlayer, 'id'>): string | undefined {
  return id.startsWith(LISTED) ? id.slice(LISTED.length) : undefined;
}
