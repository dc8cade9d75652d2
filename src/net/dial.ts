import type { Link } from '../core/link.ts';
import type { RoomStatus } from '../core/relay.ts';
import { loadConfig, reloadConfig } from './config.ts';
import { dialDirect, hasWebRtc, loadPeerJs } from './direct.ts';
import { dialRelay, lookUp } from './relay.ts';
import { failureOf, NetError, noLink, pause } from './wait.ts';

/** How long WebRTC has to itself before the relay is tried. */
const HEAD_START_MS = 2_000;
/** A stock server takes five seconds to say that nobody answers, so calls overlap. */
const REDIAL_MS = 3_000;

export interface Dialled {
  link: Link;
  /** A direct link that came up after the relay did, or null. */
  better: Promise<Link | null>;
}

function firstOf(calls: Promise<Link>[]): Promise<Link> {
  return Promise.any(calls).then(
    (winner) => {
      for (const call of calls) call.then((link) => link !== winner && link.close(), noLink);
      return winner;
    },
    (error: AggregateError) => Promise.reject(error.errors[0]),
  );
}

/** Reaches a room's host, or throws a NetError. `eager` is for a guest who is coming back. */
export async function dial(code: string, signal: AbortSignal, eager: boolean): Promise<Dialled> {
  const { config, stuck } = eager
    ? await reloadConfig(signal)
    : { config: await loadConfig(signal), stuck: false };
  if (!config.signalling.relay) {
    if (!hasWebRtc()) throw new NetError('unreachable');
    const calls = new AbortController();
    const hangUp = (): void => calls.abort();
    signal.addEventListener('abort', hangUp, { signal: calls.signal });
    const call = (): Promise<Link> => dialDirect(config, code, calls.signal);
    const later = eager ? [pause(REDIAL_MS, calls.signal).then(call)] : [];
    return {
      link: await firstOf([call(), ...later]).finally(hangUp),
      better: Promise.resolve(null),
    };
  }

  const tryDirect = (): Promise<Link | null> => dialDirect(config, code, signal).catch(noLink);
  if (stuck) return { link: await dialRelay(config, code, signal), better: tryDirect() };

  const status = await lookUp(config, code, signal);
  if (status !== 'open') throw new NetError(status);
  const direct = tryDirect();
  const link = await Promise.race([direct, pause(HEAD_START_MS, signal)]);
  if (link) return { link, better: Promise.resolve(null) };
  try {
    return { link: await dialRelay(config, code, signal), better: direct };
  } catch (error) {
    // Only a blocked relay is worth the wait for WebRTC.
    const isBlocked = failureOf(error) === 'no-server';
    if (!isBlocked) void direct.then((late) => late?.close());
    const late = isBlocked && (await direct);
    if (!late) throw error;
    return { link: late, better: Promise.resolve(null) };
  }
}

/** Only a TwoFour server knows of a room without calling it. */
export async function lookUpRoom(
  code: string,
  signal: AbortSignal,
): Promise<RoomStatus | undefined> {
  const config = await loadConfig(signal);
  return config.signalling.relay ? lookUp(config, code, signal) : undefined;
}

/** For before anyone has pressed Join: it goes through a TwoFour server's relay, or nowhere. */
export async function callOwnServer(code: string, signal: AbortSignal): Promise<Link | null> {
  const config = await loadConfig(signal);
  if (!config.signalling.relay) return null;
  // It will be there by the time that a name is typed.
  if (hasWebRtc()) loadPeerJs().catch(noLink);
  if ((await lookUp(config, code, signal)) !== 'open') return null;
  return dialRelay(config, code, signal);
}
