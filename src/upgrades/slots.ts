import * as v from 'valibot';
import { randomText, secureRandom } from '../core/random.ts';
import { parseJson, type Schema } from '../core/schema.ts';
import { lastBackup } from '../storage/backup/notes.ts';
import type { PlayerList } from '../storage/player-list.ts';
import type { Slots } from '../storage/slots.ts';
import { settingsOf } from './game-data.ts';
import { releasedPlayerId } from './identity.ts';
import { upgradeFirstPlayer } from './players.ts';

const ChoicesSchema = v.pipe(
  v.looseObject({ board: v.string(), settings: v.record(v.string(), v.unknown()) }),
  v.transform(({ board, settings, ...choices }) => ({
    ...choices,
    classId: board,
    settings: Object.fromEntries(
      Object.entries(settings).map(([game, own]) => [game, settingsOf(game, own)]),
    ),
  })),
);

/** The seat stays, with any answer that was on its way. The host sends a new view. */
const TicketSchema = v.pipe(
  v.looseObject({
    name: v.string(),
    device: v.optional(v.string(), () => randomText(8, secureRandom)),
    outbox: v.nullable(
      v.object({ round: v.string(), from: v.number(), actions: v.array(v.unknown()) }),
    ),
    view: v.fallback(
      v.nullable(
        v.object({
          room: v.object({
            round: v.object({ clock: v.object({ limitMs: v.nullable(v.number()) }) }),
          }),
        }),
      ),
      null,
    ),
  }),
  v.transform(({ outbox, view, ...ticket }) => {
    // Actions had no times then, so they are given the last moment.
    const atMs = Math.floor(view?.room.round.clock.limitMs ?? 0);
    const unsent = outbox && {
      ...outbox,
      actions: outbox.actions.map((action) => [atMs, action]),
      awaited: outbox.from + outbox.actions.length,
    };
    const player = releasedPlayerId(ticket.device, ticket.name);
    return { ...ticket, player, view: null, unsent: unsent ? [unsent] : [] };
  }),
);

const SLOTS: Record<string, Schema<unknown>> = {
  'room-choices': ChoicesSchema,
  'host-ticket': TicketSchema,
  ticket: v.looseObject({ ticket: TicketSchema }),
};

/** Text that is not of an old shape stays as it is. */
export function upgradeSlot(name: string, text: string): string {
  const schema = SLOTS[name.split('/')[0] ?? ''];
  const value = schema && parseJson(schema, text);
  return value === undefined ? text : JSON.stringify(value);
}

export function upgradeSlots(slots: Slots, players: PlayerList): void {
  upgradeFirstPlayer(slots, players);
  for (const name of slots.names('')) {
    const text = slots.text(name).read() ?? '';
    const upgraded = upgradeSlot(name, text);
    if (upgraded !== text) slots.text(name).write(upgraded);
  }
  const old = slots.json('last-backup', v.object({ at: v.number() }));
  const last = old.read();
  if (last && lastBackup(slots).write(last.at)) old.write(undefined);
}
