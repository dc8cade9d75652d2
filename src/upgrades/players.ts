import * as v from 'valibot';
import type { Player } from '../core/players/player.ts';
import { FIRST_FOLDER } from '../core/record.ts';
import { parseJson } from '../core/schema.ts';
import type { Backup, BackupPlayer, Line } from '../storage/backup.ts';
import { deviceName } from '../storage/device.ts';
import { idsOf, type PlayerList } from '../storage/player-list.ts';
import { slotsIn } from '../storage/folder.ts';
import type { Slots } from '../storage/slots.ts';
import { releasedPlayerId } from './identity.ts';
import { OLD_NAME_SLOT, OLD_OWN_SLOTS, oldOwnSlots } from './places.ts';

// The earlier releases had no players. What was played alone is the first player's, and each other name
// that was used on the device becomes a player too.

/** The players of one old device or backup. */
export interface Cast {
  firstId: string;
  /** The player of this name, who is added if need be. */
  idOf(name: string): string;
}

const SOLO = /^(2048-|24-(?!duel))/;
const DEFAULT_NAME = /^(?:Player|玩家) ([12])$/;

const SeatsSchema = v.array(v.object({ name: v.string(), level: v.string() }));
const DuelSchema = v.looseObject({
  players: SeatsSchema,
  match: v.nullish(v.looseObject({ players: SeatsSchema })),
});

function duelOf({ type, data }: Line, cast: Cast): object {
  const { players, match, ...rest } = v.parse(DuelSchema, data);
  const seated = (seats: typeof players): object[] =>
    seats.map(({ name, level }) => {
      const [, guest] = DEFAULT_NAME.exec(name) ?? [];
      return { id: guest ? `guest-${guest}` : cast.idOf(name), level };
    });
  if (type === '24-duel-result') return { ...rest, players: seated(players) };
  const played = match && seated(match.players);
  // Names that were typed and never played under stay as they were typed.
  const seats = players.map((seat, side) =>
    played && seat.name ? { ...played[side], name: '' } : seat,
  );
  return { ...rest, players: seats, match: match && { ...match, players: played } };
}

/** Says whose a record is. */
export function withPlayers(line: Line, cast: Cast): Line {
  if (line.type.startsWith('24-duel')) return { ...line, data: duelOf(line, cast) };
  if (line.type === 'homework-attempt')
    return { ...line, player: cast.idOf(v.parse(v.object({ name: v.string() }), line.data).name) };
  return SOLO.test(line.type) ? { ...line, player: cast.firstId } : line;
}

/** Unless the device has them, or has removed them. Two tabs that both do so add one player. */
export function addPlayer(players: PlayerList, { id, name }: Player): void {
  const isKnown = players.entries().some((entry) => idsOf(entry).includes(id));
  if (!isKnown) players.add({ id, name, folder: id });
}

/** The first player takes the last name that was typed, and the device's settings for the games. */
export function upgradeFirstPlayer(slots: Slots, players: PlayerList): void {
  for (const name of oldOwnSlots(slots)) {
    const text = slots.text(name).read();
    if (text !== undefined && slotsIn(slots, FIRST_FOLDER).sturdy(name).write(text))
      slots.text(name).write(undefined);
  }
  const name = slots.json(OLD_NAME_SLOT, v.string()).read();
  const first = players.here().find(({ folder }) => folder === FIRST_FOLDER);
  if (name && first?.name === '') {
    const id = releasedPlayerId(deviceName({ slots }), name);
    if (!players.find(id)) players.change(first, { id, name, aliases: idsOf(first) });
  }
  slots.text(OLD_NAME_SLOT).write(undefined);
}

/** `folderOf` says where a player's records go. */
export function castOfDevice(
  slots: Slots,
  players: PlayerList,
): Cast & { folderOf(id: string): string } {
  upgradeFirstPlayer(slots, players);
  return {
    firstId: FIRST_FOLDER,
    idOf(name) {
      const id = releasedPlayerId(deviceName({ slots }), name);
      addPlayer(players, { id, name });
      return id;
    },
    folderOf: (id) => (id === FIRST_FOLDER ? id : (players.find(id)?.folder ?? id)),
  };
}

/** An old backup doesn't say which device made it, so its ids are its own, and an import asks who is who. */
export function castOfBackup({
  exportedAt,
  settings,
}: Backup): Cast & { playersIn(lines: readonly Line[]): BackupPlayer[] } {
  const names = new Map<string, string>();
  const idOf = (name: string): string => {
    const id = releasedPlayerId(`backup ${exportedAt}`, name);
    names.set(id, names.get(id) ?? name);
    return id;
  };
  const firstId = idOf(parseJson(v.string(), settings[OLD_NAME_SLOT]) ?? '');
  const own = Object.entries(settings).filter(([name]) => OLD_OWN_SLOTS.includes(name));
  return {
    firstId,
    idOf,
    playersIn: (lines) =>
      [...names].map(([id, name]) => ({
        ...{ id, name, namedAt: 0, aliases: [], number: 1 },
        hasPlayed: lines.some(({ type, player }) => player === id && /attempt|game/.test(type)),
        settings: Object.fromEntries(id === firstId ? own : []),
      })),
  };
}
