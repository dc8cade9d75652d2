import * as v from 'valibot';
import type { Games } from '../../../core/game.ts';
import type { View } from '../protocol/protocol.ts';

/** Whether the game's own data in a view fits that game's schemas. */
export function fitsItsGame({ room, you, tally }: View, games: Games): boolean {
  const { schemas, recap } = games.get(room.game) ?? {};
  const { round } = room;
  if (!schemas || !v.is(schemas.settings, room.settings)) return false;
  if (!round) return room.phase === 'lobby';
  return (
    v.is(schemas.deal, round.deal) &&
    v.is(v.nullable(schemas.reveal), round.reveal) &&
    v.is(schemas.live, tally.live) &&
    (!you.turn || v.is(schemas.progress, you.turn.progress)) &&
    (!you.recap || v.is(v.array(recap?.schema ?? v.never()), you.recap))
  );
}
