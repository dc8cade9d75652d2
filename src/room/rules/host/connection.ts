import type { LinkKind } from '../../../core/link.ts';
import { rateLimiter } from '../../../core/time/rate.ts';
import type { HostMessage, RoomView, Tally, You } from '../protocol/protocol.ts';

const GUEST_RATE = { perSecond: 30, burst: 120 };

/** The host's side of one link: who is on it, and what they have been told. */
export class Connection {
  readonly id: number;
  readonly kind: LinkKind;
  readonly openedAt: number;
  readonly withinRate = rateLimiter(GUEST_RATE);
  seat: number | null = null;
  /** A seat that this guest has asked the host for. */
  claim: { seat: number; secret: string } | null = null;
  heardAt: number;
  roundTripMs: number | null = null;
  /** A dismissed connection stays open a moment, so that its last message gets out. */
  dismissedAt: number | null = null;
  due: 'view' | 'update' | null = null;
  #seq = 0;
  #base = 0;

  constructor(id: number, kind: LinkKind, now: number) {
    this.id = id;
    this.kind = kind;
    this.openedAt = this.heardAt = now;
  }

  get isKnown(): boolean {
    return this.seat !== null || this.claim !== null;
  }

  view(room: RoomView, you: You, tally: Tally, at: number): HostMessage {
    this.#base = ++this.#seq;
    return { type: 'view', seq: this.#seq, at, view: { room, you, tally } };
  }

  update(you: You, tally: Tally, at: number): HostMessage {
    return { type: 'update', seq: ++this.#seq, at, base: this.#base, you, tally };
  }

  waiting(at: number): HostMessage {
    return { type: 'waiting', seq: ++this.#seq, at, reason: this.claim ? 'claim' : 'removed' };
  }

  beat(at: number): HostMessage {
    return { type: 'beat', seq: this.#seq, at };
  }
}
