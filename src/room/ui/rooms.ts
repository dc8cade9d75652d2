import type { Games } from '../../core/game.ts';
import { loadedRules } from '../../games/catalogue.ts';
import { Listener } from '../../net/listen.ts';
import { useStorage, type DeviceStorage } from '../../storage/device.ts';
import { useClassParts, type ClassParts } from '../class-parts.ts';
import { browserPorts } from '../session/browser-ports.ts';
import { History } from '../../matches/store/history.ts';
import { RoomStore } from '../session/host/room-store.ts';
import type { TeacherSide } from '../session/class-ports.ts';
import type { Ports } from '../session/ports.ts';
import { RoomChoices } from './host/choices.svelte.ts';
import { Hosting } from './host/hosting.svelte.ts';

/** What a host's screens share, and what outlives them. */
export interface Rooms {
  games: Games;
  history: History;
  teacher: Ports['teacher'];
  hosting: Hosting;
  choices: RoomChoices;
}

const byStorage = new WeakMap<DeviceStorage, Rooms>();

/** For a route that has loaded the games' rules. */
export function roomsOn(storage: DeviceStorage, classParts: ClassParts): Rooms {
  const known = byStorage.get(storage);
  if (known) return known;
  const games = loadedRules();
  const { records, slots } = storage;
  const history = new History(records, games);
  let side: TeacherSide | undefined;
  const teacher: Ports['teacher'] = async () => (side ??= await classParts.teacher(history));
  const hosting = new Hosting(storage, {
    ...browserPorts,
    network: { ...browserPorts.network, listen: (room, on) => new Listener(room, on) },
    games,
    history,
    teacher,
    roomStore: new RoomStore(records, games),
  });
  const rooms = { games, history, teacher, hosting, choices: new RoomChoices(slots, games) };
  byStorage.set(storage, rooms);
  return rooms;
}

export function useRooms(): Rooms {
  return roomsOn(useStorage(), useClassParts());
}
