import type { Peer } from 'peerjs';
import { hostPeerId } from '../core/codes.ts';
import type { Config } from '../core/config.ts';
import type { Link } from '../core/link.ts';
import { CLOSE } from '../core/relay.ts';
import { reloadConfig } from './config.ts';
import { answerCalls, openPeer } from './direct.ts';
import { hostRelay, lookUp, type RelaySocket } from './relay.ts';
import { failureOf, pause, type NetFailure } from './wait.ts';

const RETRY_MS = 700;

export interface ListenerEvents {
  link(link: Link): void;
  /** Whether guests can reach the room now, and if not, why. */
  status(status: Config | NetFailure): void;
}

/** Keeps a room's code registered, and hands over the links that guests make to it. */
export class Listener {
  readonly #room: { code: string; token: string };
  readonly #on: ListenerEvents;
  readonly #life = new AbortController();
  /** A peer that has lost its server still carries its guests. */
  readonly #peers = new Set<Peer>();
  #relay: RelaySocket | null = null;
  #interrupt = (): void => undefined;

  constructor(room: { code: string; token: string }, on: ListenerEvents) {
    this.#room = room;
    this.#on = on;
    void this.#run();
  }

  /** After the page slept, a socket may be dead and still say that it is open. */
  refresh(): void {
    this.#interrupt();
  }

  /** With `forGood`, callers hear that the room has closed, not that its host is away. */
  close(forGood: boolean): void {
    this.#life.abort();
    this.#relay?.close(forGood ? CLOSE.roomClosed : undefined);
    for (const peer of this.#peers) peer.destroy();
    this.#interrupt();
  }

  async #run(): Promise<void> {
    const { signal } = this.#life;
    while (!signal.aborted) {
      let failure: NetFailure = 'no-server';
      const lost = new Promise<void>((resolve) => (this.#interrupt = resolve));
      try {
        const config = await this.#register(signal, this.#interrupt);
        if (!signal.aborted) this.#on.status(config);
        await lost;
      } catch (error) {
        failure = failureOf(error);
      }
      if (signal.aborted) return this.close(false);
      this.#on.status(failure);
      await pause(RETRY_MS, signal);
    }
  }

  async #register(signal: AbortSignal, lost: () => void): Promise<Config> {
    const { code, token } = this.#room;
    for (const peer of this.#peers) {
      peer.disconnect();
      if (Object.values(peer.connections).flat().length === 0) this.#peers.delete(peer);
    }
    const { config, stuck } = await reloadConfig(signal);
    const { relay } = config.signalling;
    // Only to learn that the server is up, without a failed WebSocket to be punished for.
    if (relay && !stuck) await lookUp(config, code, signal);
    try {
      const peer = await openPeer(config, hostPeerId(code), token, signal);
      this.#peers.add(peer.on('disconnected', lost));
      answerCalls(peer, signal, this.#on.link);
    } catch (error) {
      if (!relay || failureOf(error) !== 'unreachable') throw error;
    }
    if (relay)
      this.#relay = await hostRelay(config, this.#room, signal, { link: this.#on.link, lost });
    return config;
  }
}
