import { makeCode, makeSecret } from '../../../core/codes.ts';
import { reporting } from '../../../core/failures.ts';
import { takingTurns } from '../../../core/in-turn.ts';
import type { Dialled } from '../../../net/dial.ts';
import type { NetFailure } from '../../../net/wait.ts';
import type { Player } from '../../../core/players/player.ts';
import { deviceName, type DeviceStorage } from '../../../storage/device.ts';
import type { Slot } from '../../../storage/slots.ts';
import { shell } from '../../../ui/shell.svelte.ts';
import type { Plan } from '../../rules/choices.ts';
import { newTicket, TicketSchema, type Ticket } from '../../rules/guest/ticket.ts';
import { newRoom, type Aliases, type Room, type Setup } from '../../rules/state.ts';
import type { NetworkStatus } from '../../session/host/host-session.ts';
import type { HostedRoom } from '../../session/host/room-store.ts';
import type { Ports } from '../../session/ports.ts';
import { Visits } from '../../session/visits.ts';
import { PlayerState } from '../round/player-state.svelte.ts';
import { HostState } from './host-state.svelte.ts';
import { keepAwake } from './wake-lock.svelte.ts';

const HOST_LOCK = 'host';
const HASH = '#/host';
/** Yesterday's room is not what someone who opens "Host a room" wants. */
const RESUME_MS = 6 * 60 * 60_000;
const NOTE_VISIT_MS = 60_000;

export interface OpenRoom {
  host: HostState;
  /** The host's own seat, unless this is a projector. */
  player: PlayerState | null;
  /** Gives up what the tab holds for the room. */
  release(): void;
}

export interface RoomWish {
  setup: Setup;
  once: Plan['once'];
  aliases: Aliases | null;
  /** Null for a projector. */
  player: Player | null;
}

export type HostingState =
  | { stage: 'looking' | 'elsewhere' | 'clearing' }
  | { stage: 'setup'; failure?: NetFailure }
  /** A new room is shown only once it has its code. */
  | { stage: 'registering' | 'open'; room: OpenRoom };

/** The room that this tab hosts. It outlives the screen, so the host can look at others. */
export class Hosting {
  state = $state.raw<HostingState>({ stage: 'looking' });
  readonly #storage: DeviceStorage;
  readonly #ports: Ports;
  readonly #visits: Visits;
  readonly #ownTicket: Slot<Ticket>;
  /** Resuming and creating take turns, so that a tab never opens two rooms. */
  readonly #queue = takingTurns();

  constructor(storage: DeviceStorage, ports: Ports) {
    this.#storage = storage;
    this.#ports = ports;
    this.#visits = new Visits(storage.slots);
    this.#ownTicket = storage.slots.json('host-ticket', TicketSchema);
  }

  get room(): OpenRoom | undefined {
    return 'room' in this.state ? this.state.room : undefined;
  }

  /** Carries on with the room that was open. With `force`, even if another tab hosts it. */
  resume(force = false): Promise<void> {
    const { locks } = this.#storage;
    return this.#inTurn(async () => {
      if (this.room) return;
      if (!force && (await locks.isHeld(HOST_LOCK)))
        return void (this.state = { stage: 'elsewhere' });
      const saved = await this.#savedRoom();
      this.state = saved ? { stage: 'open', room: this.#open(saved, null) } : { stage: 'setup' };
    });
  }

  create(wish: RoomWish): Promise<void> {
    if (!this.room) this.state = { stage: 'clearing' };
    return this.#inTurn(async () => (this.room ? undefined : this.#create(wish)));
  }

  /** The room that is open, whether this tab hosts it, another does, or none has resumed it yet. */
  async openRoom(): Promise<Room | undefined> {
    return this.room?.host.room ?? (await this.#savedRoom())?.room;
  }

  async #savedRoom(): Promise<HostedRoom | undefined> {
    const saved = await this.#ports.roomStore.load();
    return saved && this.#ports.time.wall() - saved.savedAt < RESUME_MS ? saved : undefined;
  }

  #inTurn(work: () => Promise<void>): Promise<void> {
    return this.#queue(work).catch(reporting('opening a room'));
  }

  async #create(wish: RoomWish): Promise<void> {
    const { setup, once, aliases, player } = wish;
    const { roomStore, random } = this.#ports;
    if (await this.#storage.locks.isHeld(HOST_LOCK))
      return void (this.state = { stage: 'elsewhere' });
    await roomStore.clear();
    const hosted = {
      savedAt: 0,
      token: makeSecret(random),
      room: newRoom(makeCode(random), setup, aliases),
    };
    const room: OpenRoom = this.#open(hosted, player, (status) => {
      if (this.state.stage !== 'registering') return;
      if (status.state === 'open') this.state = { stage: 'open', room };
      if (status.state !== 'failing') return;
      this.close();
      if (status.failure === 'taken') void this.create(wish);
      else this.state = { stage: 'setup', failure: status.failure };
    });
    this.state = { stage: 'registering', room };
    if (once) room.host.command({ type: 'plan', setup: { ...setup, ...once } });
    room.host.command({ type: 'lobby' });
  }

  close(): void {
    this.room?.release();
    this.room?.host.session.close();
    this.#ownTicket.write(undefined);
    this.#visits.end(HOST_LOCK);
    const clearing = this.#ports.roomStore.clear();
    void this.#inTurn(() => clearing);
    this.state = { stage: 'setup' };
  }

  #open(
    hosted: HostedRoom,
    newPlayer: Player | null,
    onnetwork: (status: NetworkStatus) => void = () => undefined,
  ): OpenRoom {
    const { time } = this.#ports;
    const host = new HostState(hosted, this.#ports, onnetwork);
    const player = this.#seatOwnPlayer(host, newPlayer);
    const noteVisit = (): void => this.#visits.note(HOST_LOCK, HASH, time.wall());
    noteVisit();
    shell.roomHash = HASH;
    const unlock = this.#storage.locks.take(HOST_LOCK, () => {
      release();
      host.session.handOver();
      this.state = { stage: 'elsewhere' };
    });
    const cleanUps = [unlock, keepAwake(), time.every(NOTE_VISIT_MS, noteVisit)];
    const release = (): void => {
      player?.session.stop();
      for (const cleanUp of cleanUps) cleanUp();
      shell.needNetwork('hosting', false);
      if (shell.roomHash === HASH) shell.roomHash = null;
    };
    return { host, player, release };
  }

  #seatOwnPlayer({ room, session }: HostState, newPlayer: Player | null): PlayerState | null {
    const { games, time, network, random } = this.#ports;
    const seat = room.seats.find(({ isHost }) => isHost);
    const player = seat ? { id: seat.player, name: seat.name } : newPlayer;
    if (!player) return null;
    const kept = this.#ownTicket.read();
    const ticket =
      kept && kept.secret === seat?.secret
        ? kept
        : newTicket(
            room.code,
            player,
            seat?.secret ?? makeSecret(random),
            'join',
            deviceName(this.#storage),
          );
    const dial = async (): Promise<Dialled> => ({
      link: session.localLink(),
      better: Promise.resolve(null),
    });
    return new PlayerState(
      ticket,
      { games, time, network: { dial, pause: network.pause } },
      { keep: this.#ownTicket.write },
    );
  }
}
