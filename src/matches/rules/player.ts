import { nameKey } from '../../core/players/names.ts';

/** Stands for the device of a host who plays. */
export const HOST_DEVICE = 'host';

/** All that is known of who played: names and a device. A class's list makes pupils of these. */
export interface Player {
  /** The same for the same names on the same device. No name holds a line break or a tab. */
  signature: string;
  /** The name that the host knew them by: the one that it gave, or the one that they typed. */
  name: string;
  /** What the room saw, which may be a friendly name. */
  shown: string;
  /** The keys of the typed name, then of any that the host gave. */
  keys: string[];
  /** Empty where it is not known. */
  device: string;
}

export function makePlayer(name: string, device = '', shown = name, typed = name): Player {
  const keys = [...new Set([typed, name].map(nameKey))];
  const signature = [name, device, shown, keys[0]].map((text) => text?.replace(/\s/g, ' '));
  return { signature: signature.join('\n'), name, shown, keys, device };
}

export function playerSigned(signature: string): Player {
  const [name = '', device, shown, typed] = signature.split('\n');
  return makePlayer(name, device, shown, typed);
}

/** A pupil, or a stranger to a class. An erased one's results are shown nowhere. */
export interface Person {
  id: string;
  name: string;
  isErased?: boolean;
}

export type PersonOf = (player: Player) => Person | undefined;
