import { makeSecret } from '../../../core/codes.ts';
import { noLink } from '../../../net/wait.ts';
import type { Party } from '../../../core/players/teams.ts';
import { deviceName, type DeviceStorage } from '../../../storage/device.ts';
import { shell } from '../../../ui/shell.svelte.ts';
import type { ClassParts } from '../../class-parts.ts';
import { newTicket, type Ticket } from '../../rules/guest/ticket.ts';
import type { Invitation } from '../../rules/protocol/invitation.ts';
import { browserPorts } from '../../session/browser-ports.ts';
import type { GuestPorts } from '../../session/guest/guest-session.ts';
import { knock } from '../../session/guest/knock.ts';
import { Tickets } from '../../session/guest/tickets.ts';
import { joinHash } from '../../session/invitation-link.ts';
import { Visits } from '../../session/visits.ts';
import { PlayerState } from '../round/player-state.svelte.ts';
import { GuestGames } from './guest-games.svelte.ts';

const KNOCK_AGAIN_MS = 2_000;

export type Obstacle = 'closed' | 'unknown';

function lockOf({ secret }: Ticket): string {
  return `seat/${secret}`;
}

/** This tab's seat as a guest. It outlives the screen, so a look at another one costs nothing. */
export class Joining {
  #seat = $state.raw<{ player: PlayerState; ticket: Ticket; release(): void } | null>(null);

  readonly games = new GuestGames();
  readonly #ports: GuestPorts & typeof browserPorts;
  readonly #storage: DeviceStorage;
  readonly #tickets: Tickets;
  readonly #visits: Visits;

  constructor(storage: DeviceStorage, classParts: ClassParts) {
    const { slots } = storage;
    this.#storage = storage;
    this.#ports = {
      ...browserPorts,
      games: this.games.rules,
      fetchGame: (id) => this.games.has(id) && !!this.games.fetch(id),
      pupil: async (...note) => (await classParts.pupil(storage))(...note),
    };
    this.#tickets = new Tickets(slots, this.#ports.time);
    this.#visits = new Visits(slots);
  }

  get player(): PlayerState | null {
    return this.#seat?.player ?? null;
  }

  /**
   * Takes back a seat that this device has in the room, unless a live tab holds it. In a class's room a
   * new tab may be the next child's, who is asked who they are.
   */
  async resume(code: string): Promise<boolean> {
    const isIn = (): boolean => this.player?.code === code && !this.player.ending;
    const own = this.#visits.ownLock.read();
    const isShared = this.#storage.players.here().length > 1;
    const owned = [own, this.#seat && lockOf(this.#seat.ticket)];
    const mayBeAnother = (ticket: Ticket): boolean => {
      const { className, phase } = ticket.view?.room ?? {};
      const isOver = phase === 'lobby' || phase === 'final';
      return (
        !!className &&
        (isShared || isOver) &&
        !owned.includes(lockOf(ticket)) &&
        ticket.unsent.length === 0
      );
    };
    const tickets = this.#tickets
      .forRoom(code)
      .filter(({ ticket, removed }) => removed || !mayBeAnother(ticket))
      .filter(
        ({ left, ticket, awaitsUpdate }) => !left && (ticket.intent === 'resume' || awaitsUpdate),
      )
      .map(({ ticket }) => ticket)
      .sort((a, b) => Number(lockOf(b) === own) - Number(lockOf(a) === own));
    for (const ticket of tickets) {
      const game = ticket.view?.room.game;
      if (game) await this.games.fetch(game);
      // The host will send another. Until then this one can't be shown.
      if (game && !this.games.rules.has(game)) ticket.view = null;
      if (!isIn() && !(await this.#storage.locks.isHeld(lockOf(ticket))) && !isIn())
        this.#start(ticket);
    }
    return isIn();
  }

  /** Whether anyone can join, as far as that is known before a name is typed. */
  async status(code: string): Promise<Obstacle | 'open' | undefined> {
    if (this.#tickets.forRoom(code).some(({ closed }) => closed)) return 'closed';
    const status = await this.#ports.network.lookUp(code).catch(noLink);
    return status === 'open' || status === 'closed' || status === 'unknown' ? status : undefined;
  }

  invitation(code: string, signal: AbortSignal): Promise<Invitation | null> {
    return knock(code, { ...this.#ports, games: this.games }, signal);
  }

  /** Resolves once a locked room is locked no more, with any obstacle that it has now. */
  async untilUnlocked(code: string, signal: AbortSignal): Promise<Obstacle | undefined> {
    while (!signal.aborted) {
      await this.#ports.network.pause(KNOCK_AGAIN_MS, signal);
      const status = await this.status(code);
      if (status && status !== 'open') return status;
      if (await this.invitation(code, signal)) break;
    }
    return undefined;
  }

  async join(code: string, player: Party, intent: Ticket['intent']): Promise<void> {
    // Someone who left, or whose first try was cut off, gets the same seat.
    const earlier = this.#tickets
      .forRoom(code)
      .find(({ ticket }) => ticket.player === player.id)?.ticket;
    const isFree = earlier && !(await this.#storage.locks.isHeld(lockOf(earlier)));
    const secret = isFree ? earlier.secret : makeSecret(this.#ports.random);
    const unsent = isFree ? earlier.unsent : [];
    this.#start({ ...newTicket(code, player, secret, intent, deviceName(this.#storage)), unsent });
  }

  /** Why a join was refused is true only at the time. */
  forgetRefusal(): void {
    if (this.player?.ending && !this.player.view) this.leave();
  }

  leave(): void {
    if (!this.#seat) return;
    const { player, ticket, release } = this.#seat;
    if (!player.ending) {
      // A removed player's ticket stays live, so that the removal holds.
      const removed = player.waiting === 'removed';
      this.#tickets.keep(ticket, { left: !removed, removed });
      this.#visits.end(lockOf(ticket));
      release();
    }
    player.session.leave();
    this.#seat = null;
  }

  #start(ticket: Ticket): void {
    this.leave();
    const [lock, hash] = [lockOf(ticket), joinHash(ticket.code)];
    let movedToAnotherTab = false;
    this.#tickets.keep(ticket);
    const unlock = this.#storage.locks.take(lock, () => {
      movedToAnotherTab = true;
      player.session.stop({ reason: 'replaced' });
    });
    const release = (): void => {
      unlock();
      shell.needNetwork(lock, false);
      if (shell.roomHash === hash) shell.roomHash = null;
    };
    const player = new PlayerState(ticket, this.#ports, {
      keep: () => {
        this.#tickets.keep(ticket);
        this.#visits.note(lock, hash, this.#ports.time.wall());
        shell.roomHash = hash;
        shell.needNetwork(lock, ticket.view?.room.phase !== 'final');
      },
      ended: ({ reason }) => {
        release();
        if (movedToAnotherTab) return;
        this.#visits.end(lock);
        if (reason === 'no-seat' || reason === 'name-taken') this.#tickets.drop(ticket.secret);
        if (reason === 'update-guest') this.#tickets.keep(ticket, { awaitsUpdate: true });
        if (reason === 'closed')
          this.#tickets.keep({ ...ticket, view: null }, { left: true, closed: true });
      },
    });
    this.#seat = { player, ticket, release };
  }
}

const byStorage = new WeakMap<DeviceStorage, Joining>();

export function joiningOn(storage: DeviceStorage, classParts: ClassParts): Joining {
  const joining = byStorage.get(storage) ?? new Joining(storage, classParts);
  byStorage.set(storage, joining);
  return joining;
}
