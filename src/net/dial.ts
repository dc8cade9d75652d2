import type { Config } from '../core/config.ts';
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
/** As long as it takes to type a name. */
const FOUND_MS = 60_000;

export interface Dialled {
  link: Link;
  /** A direct link that came up after the relay did, or null. */
  better: Promise<Link | null>;
}

interface Found {
  config: Config;
  status: RoomStatus | undefined;
}

let latest: { code: string; finding: Promise<Found>; foundAt?: number } | undefined;

/** The join form's questions and the first call share one answer, unless it was bad news. */
function find(code: string, afresh?: 'afresh'): Promise<Found> {
  if (latest?.code === code) {
    const { finding, foundAt } = latest;
    if (foundAt === undefined || (!afresh && Date.now() - foundAt < FOUND_MS)) return finding;
  }
  // It serves several callers, so none of them may cut it short.
  const { signal } = new AbortController();
  const finding = loadConfig(signal).then(async (config) => ({
    config,
    status: config.signalling.relay ? await lookUp(config, code, signal) : undefined,
  }));
  const own: typeof latest = (latest = { code, finding });
  void finding.catch(noLink).then((found) => {
    own.foundAt = found && (found.status ?? 'open') === 'open' ? Date.now() : -Infinity;
  });
  return finding;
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
  const found = eager ? undefined : await find(code);
  latest = undefined;
  const { config, stuck } = found ? { ...found, stuck: false } : await reloadConfig(signal);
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

  const status = found?.status ?? (await lookUp(config, code, signal));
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
export async function lookUpRoom(code: string): Promise<RoomStatus | undefined> {
  return (await find(code, 'afresh')).status;
}

/** For before anyone has pressed Join: it goes through a TwoFour server's relay, or nowhere. */
export async function callOwnServer(code: string, signal: AbortSignal): Promise<Link | null> {
  const { config, status } = await find(code);
  if (status !== 'open') return null;
  // It will be there by the time that a name is typed.
  if (hasWebRtc()) loadPeerJs().catch(noLink);
  return dialRelay(config, code, signal);
}
