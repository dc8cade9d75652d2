import { freeName, nameKey, parseName, type NameProblem } from '../../../core/players/names.ts';
import { seededRandom, seedFromText, shuffled } from '../../../core/random.ts';
import type { Hello, Refusal } from '../protocol/protocol.ts';
import type { OwnTop10 } from '../../../matches/rules/top10.ts';
import { NO_CLASS } from '../../../matches/rules/class-info.ts';
import {
  classOf,
  hasPlayed,
  isBetweenMatches,
  isSeated,
  knownName,
  log,
  MAX_GUESTS,
  type Aliases,
  type Room,
  type Seat,
} from '../state.ts';

/** The latest classes' worth. An older freed seat is forgotten. */
const MAX_FREED = 100;

function seatNamed(room: Room, name: string): Seat | undefined {
  const key = nameKey(name);
  return room.seats.find((seat) => !seat.freed && nameKey(seat.name) === key);
}

export function isFull(room: Room): boolean {
  return room.seats.filter((seat) => isSeated(seat) && !seat.isHost).length >= MAX_GUESTS;
}

/** The same typed name gets the same alias next time, where it is free. */
function aliasFor(room: Room, { first, second }: Aliases, typed: string): string {
  const all = first.flatMap((start) => second.map((end) => start + end));
  const choices = shuffled(all, seededRandom(seedFromText(nameKey(typed))));
  return choices.find((alias) => !seatNamed(room, alias)) ?? typed;
}

/** Gives every guest a friendly name, or their own back. */
export function setAliases(room: Room, aliases: Aliases | null): void {
  const isSwitched = !aliases !== !room.aliases;
  room.aliases = aliases;
  if (!isSwitched) return;
  // It holds the names that were in use.
  room.log = [];
  for (const seat of room.seats) {
    if (seat.isHost) continue;
    seat.name = '';
    giveName(room, seat, aliases ? aliasFor(room, aliases, seat.typedName) : knownName(seat));
  }
}

/** Under friendly names a TOP10 shows no typed one, even of a pupil who is not in the room. */
export function underAliases(room: Room, rows: OwnTop10['rows']): OwnTop10['rows'] {
  const { aliases, seats } = room;
  if (!aliases) return rows;
  return rows.map((row) => {
    const names = row.players.map(({ name }) => nameKey(name));
    const seat = seats.find((each) => !each.freed && names.includes(nameKey(knownName(each))));
    return { ...row, name: seat?.name ?? aliasFor(room, aliases, names[0] ?? row.name) };
  });
}

function unique(name: string, isTaken: (name: string) => boolean): string {
  return isTaken(name) ? freeName(name, isTaken) : name;
}

function giveName(room: Room, seat: Seat, name: string): void {
  seat.name = unique(name, (other) => seatNamed(room, other) !== undefined);
}

function seatTypedAs(seats: readonly Seat[], name: string): Seat | undefined {
  return seats.find(({ typedName }) => nameKey(typedName) === nameKey(name));
}

/** Someone else may have taken a freed seat's names meanwhile. */
export function retakeSeat(room: Room, seat: Seat): void {
  if (!seat.freed) return;
  const { match } = room;
  if (match && hasPlayed(match, seat) && seat.playedAs?.match !== match.id)
    seat.playedAs = { match: match.id, name: seat.name, typedName: seat.typedName };
  const others = room.seats.filter(({ freed }) => !freed);
  giveName(room, seat, seat.name);
  seat.typedName = unique(seat.typedName, (name) => seatTypedAs(others, name) !== undefined);
  delete seat.freed;
}

export function freeSeat(seat: Seat): void {
  Object.assign(seat, { status: 'left', freed: true });
}

/** A seat that has a part in the match under way stays. */
export function freeAbsentSeats(room: Room): void {
  for (const seat of room.seats)
    if (
      seat.status === 'away' &&
      !seat.isHost &&
      (isBetweenMatches(room) || !hasPlayed(room.match, seat))
    )
      freeSeat(seat);
}

/** Guests who were here for another class's match, in the lobby of this one's. */
export function leftFromLastClass({ seats, match, setup }: Room): Seat[] {
  const own = [undefined, NO_CLASS, setup.classId];
  return match
    ? []
    : seats.filter((seat) => isSeated(seat) && !seat.isHost && !own.includes(seat.playedFor));
}

export type Admission = { seat: Seat } | { claimed: Seat } | { refusal: Refusal };

export function admit(room: Room, hello: Hello, isHost: boolean): Admission {
  if (hello.intent === 'assume' && classOf(room) !== NO_CLASS)
    return { refusal: { reason: 'ask-who' } };
  const own = room.seats.find((seat) => seat.secret === hello.secret);
  if (isFull(room) && (!own || own.status === 'left')) freeAbsentSeats(room);
  if (own?.status === 'left' && isFull(room)) return { refusal: { reason: 'full' } };
  if (own) return { seat: own };
  if (hello.intent === 'resume') return { refusal: { reason: 'no-seat' } };

  const parsed = parseName(hello.name);
  const members = hello.members?.flatMap(({ id, name }) => {
    const own = parseName(name);
    return 'name' in own ? { id, ...own } : [];
  });
  if ('problem' in parsed || members?.length !== hello.members?.length)
    return { refusal: { reason: 'bad-name' } };
  // A locked room has no new seat to offer, so there a freed one can be asked for.
  const askable = room.seats.filter(({ freed }) => !freed || room.locked);
  const answersTo = (name: string): Seat | undefined =>
    seatNamed(room, name) ?? seatTypedAs(askable, name);
  const namesake = answersTo(parsed.name);
  const typedName = unique(parsed.name, (other) => answersTo(other) !== undefined);
  // Another player on the namesake's own device has said already that they are someone else.
  const isAnother =
    namesake?.status === 'left' &&
    namesake.device === hello.device &&
    namesake.player !== hello.player;
  if (namesake && !isAnother) {
    const claimable = !namesake.isHost && namesake.status !== 'removed';
    if (claimable && hello.intent === 'claim') return { claimed: namesake };
    return { refusal: { reason: 'name-taken', suggestion: typedName, claimable } };
  }
  if (room.locked && !isHost) return { refusal: { reason: 'locked' } };
  if (isFull(room) && !isHost) return { refusal: { reason: 'full' } };

  const id = room.nextSeat++;
  const isPlaying = room.seats.some((each) => isSeated(each) && each.player === hello.player);
  const seat: Seat = {
    id,
    name: room.aliases && !isHost ? aliasFor(room, room.aliases, typedName) : typedName,
    typedName,
    secret: hello.secret,
    status: 'here',
    isHost,
    device: hello.device,
    // A second tab under one player's id is someone else, since nobody plays in two seats.
    player: isPlaying ? `${hello.player}-${id}` : hello.player,
    ...(members && { members }),
  };
  room.seats.push(seat);
  log(room, 'joined', seat);
  return { seat };
}

/** A player who has played keeps their row, and can come back to it. */
export function leave(room: Room, seat: Seat): void {
  if (seat.status === 'removed') return;
  seat.status = 'left';
  log(room, 'left', seat);
  if (!room.match) forgetLeavers(room);
}

export function forgetLeavers(room: Room): void {
  const kept = room.seats.filter(({ freed }) => freed).slice(-MAX_FREED);
  room.seats = room.seats.filter((seat) => seat.status !== 'left' || kept.includes(seat));
}

export function checkNewName(
  room: Room,
  seatId: number,
  typed: string,
): { name: string } | { problem: NameProblem | 'taken' } {
  const parsed = parseName(typed);
  if ('problem' in parsed) return parsed;
  const namesake = seatNamed(room, parsed.name);
  return namesake && namesake.id !== seatId ? { problem: 'taken' } : parsed;
}
