import type { Config } from '../../../core/config.ts';
import { reporting } from '../../../core/failures.ts';
import { localLinks, type Link } from '../../../core/link.ts';
import type { ListenerEvents } from '../../../net/listen.ts';
import type { NetFailure } from '../../../net/wait.ts';
import { Host, type HostEvent, type HostOutput, type Question } from '../../rules/host/host.ts';
import type { HostMessage } from '../../rules/protocol/protocol.ts';
import type { Network, Ports } from '../ports.ts';
import { ClassKeeper } from './class-keeper.ts';
import { GuestLinks } from './guest-links.ts';
import { GuestsTop10 } from './guests-top10.ts';
import { HostClock } from './host-clock.ts';
import { Recorder } from './recorder.ts';
import { RoomSaver } from './room-saver.ts';
import type { HostedRoom } from './room-store.ts';

/** Closing a link at once would lose the goodbye on it. */
const GOODBYE_MS = 500;

/** Whether new guests can reach the room. */
export type NetworkStatus =
  | { state: 'opening' }
  | { state: 'open'; config: Config }
  | { state: 'failing'; failure: NetFailure };

export interface HostSessionEvents {
  /** `changed` says whether the room has, since the last tick. */
  tick(changed: boolean): void;
  network(status: NetworkStatus): void;
}

/** Runs the host's state machine against a clock, links and storage. */
export class HostSession {
  readonly host: Host;
  readonly #ports: Ports;
  readonly #clock: HostClock;
  readonly #links = new GuestLinks((event) => this.handle(event));
  readonly #saver: RoomSaver;
  readonly #recorder: Recorder;
  readonly #top10: GuestsTop10;
  readonly #classKeeper: ClassKeeper;
  readonly #listener: ReturnType<Network['listen']>;
  #changed = false;
  #stopped = false;

  constructor(hosted: HostedRoom, ports: Ports, on: HostSessionEvents) {
    const { room, token } = hosted;
    this.#ports = ports;
    this.host = new Host(room, ports.games, ports.random, ports.time.steady());
    this.#recorder = new Recorder(hosted, ports);
    this.#top10 = new GuestsTop10(room, ports);
    this.#saver = new RoomSaver(hosted, ports, (output) => this.#deliver(output));
    this.#classKeeper = new ClassKeeper(room, ports, (command) =>
      this.#apply({ type: 'command', command }),
    );
    this.#clock = new HostClock(ports.time, () => {
      this.handle({ type: 'tick' });
      on.tick(this.#changed);
      this.#changed = false;
    });
    const events: ListenerEvents = {
      link: (link) => this.#links.accept(link),
      status: (status) => {
        if (this.#stopped) return;
        if (typeof status === 'string') on.network({ state: 'failing', failure: status });
        else on.network({ state: 'open', config: status });
      },
    };
    this.#listener = ports.network.listen({ code: room.code, token }, events);
  }

  handle(event: HostEvent): void {
    this.#apply(event);
    if (event.type === 'command' && event.command.type === 'set-level')
      this.#classKeeper.rememberLevel(event.command.seat, event.command.level);
  }

  #apply(event: HostEvent): void {
    if (this.#stopped) return;
    if (this.#clock.hasSlept()) {
      this.handle({ type: 'woke' });
      this.#listener.refresh();
    }
    const output = this.host.handle(event, this.#ports.time.steady());
    this.#changed ||= output.changed;
    if (output.changed) {
      this.#recorder.record();
      this.#classKeeper.follow();
    }
    this.#saver.saveThenDeliver(output);
  }

  /** For the host's own player, who is judged like any guest. */
  localLink(): Link {
    const [ours, theirs] = localLinks();
    this.#links.accept(ours);
    return theirs;
  }

  /** Ends the room for everyone. Points from a round that is still open count too. */
  close(): void {
    this.handle({ type: 'command', command: { type: 'end-match' } });
    this.handle({ type: 'close' });
    this.#saver.deliverAll();
    this.#stop();
    this.#ports.time.after(GOODBYE_MS, () => this.#hangUp(true));
  }

  /** The guests keep waiting, for another tab to take over. */
  handOver(): void {
    this.#stop();
    this.#hangUp(false);
  }

  #stop(): void {
    this.#stopped = true;
    this.#clock.stop();
    this.#saver.stop();
    this.#top10.stop();
    this.#classKeeper.stop();
  }

  #hangUp(forGood: boolean): void {
    this.#listener.close(forGood);
    this.#links.dropAll();
  }

  #deliver({ send, drop, asked }: HostOutput): void {
    for (const { connection, message } of send) this.#links.send(connection, message);
    for (const question of asked)
      this.#replyTo(question).then(
        (reply) => reply && this.#links.send(question.connection, reply),
        reporting('answering a guest'),
      );
    for (const connection of drop) this.#links.drop(connection);
  }

  async #replyTo(question: Question): Promise<HostMessage | undefined> {
    const { seat } = question;
    if (question.type === 'act') return this.#recorder.takeLate(seat, question);
    if (question.type === 'top10') return { type: 'top10', top10: await this.#top10.seenBy(seat) };
    const note = await this.#classKeeper.answer(seat.id, question.note);
    return note === undefined ? undefined : { type: 'note', note };
  }
}
