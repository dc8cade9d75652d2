import type { Games } from '../../core/game.ts';
import { loadedRules } from '../../games/catalogue.ts';
import { percentText } from '../../i18n/format.ts';
import { t } from '../../i18n/room/index.ts';
import { Listener } from '../../net/listen.ts';
import { useStorage, type DeviceStorage } from '../../storage/device.ts';
import { shell } from '../../ui/shell.svelte.ts';
import { fetchClassPart } from '../class-parts.ts';
import { browserPorts } from '../session/browser-ports.ts';
import { History } from '../session/history/history.ts';
import { RoomStore } from '../session/host/room-store.ts';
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
export function roomsOn(storage: DeviceStorage): Rooms {
  const known = byStorage.get(storage);
  if (known) return known;
  const games = loadedRules();
  const history = new History(storage, games, (done, of) =>
    shell.say(t.reports.summarising(percentText(done, of)), 1_500),
  );
  const { records, slots } = storage;
  const teacher: Ports['teacher'] = async () => (await fetchClassPart('teacher'))(history);
  const hosting = new Hosting(storage, {
    ...browserPorts,
    network: { ...browserPorts.network, listen: (room, on) => new Listener(room, on) },
    games,
    records,
    history,
    teacher,
    roomStore: new RoomStore(records, games),
  });
  const rooms = { games, history, teacher, hosting, choices: new RoomChoices(slots, games) };
  byStorage.set(storage, rooms);
  return rooms;
}

export function useRooms(): Rooms {
  return roomsOn(useStorage());
}
