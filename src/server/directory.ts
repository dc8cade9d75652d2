import type { WebSocket } from 'ws';
import type { RoomStatus } from '../core/relay.ts';
import type { Limits } from './limits.ts';

export interface RoomEntry {
  readonly token: string;
  readonly address: string;
  /** The host's relay socket, which is also what shows that it is there. */
  host: WebSocket | null;
  readonly guests: Map<number, WebSocket>;
  closed: boolean;
  seenAt: number;
}

interface Caller {
  since: number;
  wrong: Set<string>;
  /** Still answered after too many guesses, so one pupil can't lock a class out of its room. */
  right: Set<string>;
}

/** Which codes are in use, by whom, and who has been guessing at them. */
export class Directory {
  readonly #rooms = new Map<string, RoomEntry>();
  readonly #callers = new Map<string, Caller>();
  readonly #limits: Limits;

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  get openRooms(): number {
    return [...this.#rooms.values()].filter(({ host }) => host).length;
  }

  room(code: string): RoomEntry | undefined {
    return this.#rooms.get(code);
  }

  /** Gives the code to this token, or gives it back. */
  claim(
    code: string,
    token: string,
    address: string,
    now: number,
  ): RoomEntry | 'taken' | 'limited' {
    const room = this.#rooms.get(code);
    if (room?.token === token) return Object.assign(room, { seenAt: now, closed: false });
    // "Taken" tells as much as a look-up does, so trying codes as a host is guessing too.
    if (this.lookUp(code, address, now) === 'limited') return 'limited';
    if (room) return 'taken';
    const own = [...this.#rooms.values()].filter(
      (other) => other.address === address && !other.closed,
    );
    if (own.length >= this.#limits.roomsPerAddress) return 'limited';
    const entry = { token, address, host: null, guests: new Map(), closed: false, seenAt: now };
    this.#rooms.set(code, entry);
    return entry;
  }

  lookUp(code: string, address: string, now: number): RoomStatus {
    const caller = this.#callers.get(address) ?? { since: now, wrong: new Set(), right: new Set() };
    this.#callers.set(address, caller);
    const known = caller.right.has(code) || caller.wrong.has(code);
    if (!known && caller.wrong.size >= this.#limits.guesses) return 'limited';
    const room = this.#rooms.get(code);
    (room ? caller.right : caller.wrong).add(code);
    return !room ? 'unknown' : room.closed ? 'closed' : room.host ? 'open' : 'away';
  }

  forgetOld(now: number): void {
    for (const [code, room] of this.#rooms) {
      if (room.host) room.seenAt = now;
      else if (now - room.seenAt > this.#limits.keepCodeMs) this.#rooms.delete(code);
    }
    for (const [address, caller] of this.#callers) {
      if (now - caller.since <= this.#limits.guessWindowMs) continue;
      const right = new Set([...caller.right].filter((code) => this.#rooms.has(code)));
      if (right.size === 0) this.#callers.delete(address);
      else this.#callers.set(address, { since: now, wrong: new Set(), right });
    }
  }
}
