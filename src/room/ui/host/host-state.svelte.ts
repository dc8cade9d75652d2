import { shell } from '../../../ui/shell.svelte.ts';
import type { Command } from '../../rules/host/commands.ts';
import { hostView, type HostView } from '../../rules/host/host-view.ts';
import { isBetweenMatches, type Room } from '../../rules/state.ts';
import { HostSession, type NetworkStatus } from '../../session/host/host-session.ts';
import type { HostedRoom } from '../../session/host/room-store.ts';
import type { Ports } from '../../session/ports.ts';

/** A rush of answers is drawn this often at most. */
const REDRAW_MS = 200;
/** The quality of links changes with no event. */
const REFRESH_MS = 1_000;

/** What the host's screens show of a session, and what they can ask of it. */
export class HostState {
  view: HostView;
  now: number;
  network = $state.raw<NetworkStatus>({ state: 'opening' });
  readonly session: HostSession;
  #redrawAt = 0;
  #drawnAt = 0;

  constructor(hosted: HostedRoom, ports: Ports, onnetwork: (status: NetworkStatus) => void) {
    this.session = new HostSession(hosted, ports, {
      tick: (changed) => {
        this.now = this.room.now;
        if (changed) this.#redrawAt = this.#drawnAt + REDRAW_MS;
        if (this.now > this.#redrawAt) this.#draw();
      },
      network: (status) => onnetwork((this.network = status)),
    });
    this.view = $state.raw(hostView(this.session.host));
    this.now = $state(this.room.now);
  }

  get room(): Room {
    return this.session.host.room;
  }

  command(command: Command): void {
    this.session.handle({ type: 'command', command });
    this.#draw();
  }

  settleClaim(connection: number, granted: boolean): void {
    this.session.handle({ type: 'settle-claim', connection, granted });
    this.#draw();
  }

  #draw(): void {
    shell.needNetwork('hosting', !isBetweenMatches(this.room));
    this.view = hostView(this.session.host);
    this.now = this.#drawnAt = this.room.now;
    this.#redrawAt = this.now + REFRESH_MS;
  }
}
