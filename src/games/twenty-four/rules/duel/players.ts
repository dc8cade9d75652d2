import * as v from 'valibot';
import { MAX_NAME_UNITS } from '../../../../core/players/names.ts';
import type { Schema } from '../../../../core/schema.ts';
import { LEVELS } from '../hands/level-names.ts';

export const SIDES = [0, 1] as const;
export type Side = (typeof SIDES)[number];
export type Pair<Value> = [Value, Value];

export function pairSchema<Value>(schema: Schema<Value>): Schema<Pair<Value>> {
  return v.tuple([schema, schema]);
}

export function bySide<Value>(make: (side: Side) => Value): Pair<Value> {
  return [make(0), make(1)];
}

export function changeSide<Value>(
  pair: Pair<Value>,
  side: Side,
  changes: Partial<Value>,
): Pair<Value> {
  return bySide((each) => (each === side ? { ...pair[each], ...changes } : pair[each]));
}

export function opposite(side: Side): Side {
  return side === 0 ? 1 : 0;
}

/** No name is kept, so a duel follows a new name, and a removed player leaves none behind. */
export const PlayerSchema = v.object({ id: v.string(), level: v.picklist(LEVELS) });
export type Player = v.InferOutput<typeof PlayerSchema>;

/** Who plays on a side with no name. */
export function guestId(side: Side): string {
  return `guest-${side + 1}`;
}

/** A side before the match: a player who was picked, or else a name as it was typed. */
export const SeatSchema = v.object({
  /** Undefined until somebody picks. */
  id: v.optional(v.string()),
  name: v.pipe(v.string(), v.maxLength(MAX_NAME_UNITS)),
  level: v.picklist(LEVELS),
});
export type Seat = v.InferOutput<typeof SeatSchema>;

/**
 * Who is shown on each side: one of `offered`, or undefined for a typed name. A side that nobody has
 * touched takes the first of them who is free.
 */
export function seatedIn(seats: Pair<Seat>, offered: readonly string[]): Pair<string | undefined> {
  const free = offered.filter((id) => seats.every((seat) => seat.id !== id));
  return bySide((side) => {
    const { id, name } = seats[side];
    if (id === undefined) return name === '' ? free.shift() : undefined;
    return offered.includes(id) && (side === 0 || id !== seats[0].id) ? id : undefined;
  });
}
