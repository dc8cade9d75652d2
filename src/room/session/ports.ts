import type { Games } from '../../core/game.ts';
import type { Link } from '../../core/link.ts';
import type { Random } from '../../core/random.ts';
import type { RoomStatus } from '../../core/relay.ts';
import type { Dialled } from '../../net/dial.ts';
import type { Listener, ListenerEvents } from '../../net/listen.ts';
import type { TeacherSide } from './class-ports.ts';
import type { History } from '../../matches/store/history.ts';
import type { RoomStore } from './host/room-store.ts';

// What sessions need from the world. The app passes in a browser's, and tests pass in fakes.

type Cancel = () => void;

export interface Time {
  /** Never goes back, but may stand still while the device sleeps. */
  steady(): number;
  wall(): number;
  after(ms: number, run: () => void): Cancel;
  every(ms: number, run: () => void): Cancel;
  /** Like `every`, and keeps its pace in a hidden tab. */
  everyEvenHidden(ms: number, run: () => void): Cancel;
}

export interface Network {
  listen(
    room: { code: string; token: string },
    on: ListenerEvents,
  ): Pick<Listener, 'refresh' | 'close'>;
  /** Undefined where the server can't say. Rejects with a NetError. */
  lookUp(code: string): Promise<RoomStatus | undefined>;
  /** A link that involves no third party, or null where the site has none. Rejects with a NetError. */
  callOwnServer(code: string, signal: AbortSignal): Promise<Link | null>;
  /** Rejects with a NetError. `eager` is for a guest who is coming back. */
  dial(code: string, signal: AbortSignal, eager: boolean): Promise<Dialled>;
  /** Resolves after `ms`, or sooner when the network comes back, or on abort. */
  pause(ms: number, signal: AbortSignal): Promise<void>;
}

export interface Ports {
  games: Games;
  time: Time;
  network: Network;
  history: History;
  /** Fetched only once a room is for a class. */
  teacher(): Promise<TeacherSide>;
  roomStore: RoomStore;
  random: Random;
}

export function delay(time: Time, ms: number): Promise<void> {
  return new Promise((resolve) => time.after(ms, resolve));
}
