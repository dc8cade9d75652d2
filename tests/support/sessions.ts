import { teacherSide } from '../../src/classes/store/teacher-side.ts';
import { makeSecret } from '../../src/core/codes.ts';
import { localLinks } from '../../src/core/link.ts';
import { randomText, seededRandom } from '../../src/core/random.ts';
import { merged } from '../../src/core/record.ts';
import { race } from '../../src/games/2048/rules/race.ts';
import { twentyFour } from '../../src/games/twenty-four/rules/room/game.ts';
import { NetError } from '../../src/net/wait.ts';
import { newTicket } from '../../src/room/rules/guest/ticket.ts';
import { top10 } from '../../src/matches/rules/top10.ts';
import { newRoom } from '../../src/room/rules/state.ts';
import { GuestSession } from '../../src/room/session/guest/guest-session.ts';
import { History } from '../../src/matches/store/history.ts';
import { HostSession } from '../../src/room/session/host/host-session.ts';
import { RoomStore } from '../../src/room/session/host/room-store.ts';
import { delay } from '../../src/room/session/ports.ts';
import { keyOf } from '../../src/storage/records.ts';

/** A clock, a network and a store for sessions, all of which a test steers. */
export function fakeWorld() {
  const timers = new Set();
  const settle = () => new Promise(setImmediate);
  const schedule = (ms, run, repeats) => {
    const timer = { at: world.steady + ms, ms, run, repeats };
    timers.add(timer);
    return () => timers.delete(timer);
  };
  const time = {
    steady: () => world.steady,
    wall: () => world.wall,
    after: (ms, run) => schedule(ms, run, false),
    every: (ms, run) => schedule(ms, run, true),
    everyEvenHidden: (ms, run) => schedule(ms, run, true),
  };

  const stored = new Map();
  const watchers = new Set();
  const announce = (key) => watchers.forEach((watcher) => watcher({ type: 'changed-here', key }));
  const records = {
    async save(type, id, value) {
      const copy = structuredClone(value);
      world.saves.push(type.name);
      world.savedBytes += JSON.stringify(value).length;
      await world.diskIsFree;
      stored.set(keyOf(type, id), merged(type, stored.get(keyOf(type, id)), copy));
      announce(keyOf(type, id));
    },
    read: async (type, id) => structuredClone(stored.get(keyOf(type, id))),
    readAll: async ({ name }, start = '') =>
      new Map(
        [...stored]
          .filter(([key]) => key.startsWith(`${name}/${start}`))
          .map(([key, value]) => [key.slice(name.length + 1), structuredClone(value)]),
      ),
    ids: async (type) => [...(await records.readAll(type)).keys()],
    // The summaries of what is unsaved need no database.
    unsaved: (type) => records.readAll(type),
    query: async () => undefined,
    remove: async (type, ids) => ids.forEach((id) => stored.delete(keyOf(type, id))),
    watch(watcher) {
      watchers.add(watcher);
      return () => watchers.delete(watcher);
    },
  };
  const games = new Map([twentyFour, race].map((game) => [game.id, game]));

  const history = new History(records, games);
  const network = {
    listen(_, on) {
      const listener = (world.listener = { on, refreshed: 0, closed: null });
      queueMicrotask(() => on.status({ signalling: {} }));
      return {
        refresh: () => listener.refreshed++,
        close: (forGood) => (listener.closed = { forGood }),
      };
    },
    async dial(line) {
      world.dials++;
      const { on, closed } = world.listener;
      const failure =
        world.failure ?? line.failure ?? (closed && (closed.forGood ? 'closed' : 'away'));
      if (failure) throw new NetError(failure);
      return { link: world.link(on, line), better: world.better ?? Promise.resolve(null) };
    },
    pause: (ms) => delay(time, ms),
  };

  const world = {
    steady: 0,
    wall: 1e12,
    saves: [],
    savedBytes: 0,
    dials: 0,
    /** While it is set, calls fail with it and links carry nothing. */
    failure: null,
    ports: {
      games,
      time,
      network,
      history,
      roomStore: new RoomStore(records, games),
      random: seededRandom(1),
    },
    /** Puts a tab's real storage in place of the fake store. */
    use(storage) {
      const own = new History(storage.records, games);
      const side = teacherSide(own, () => undefined);
      Object.assign(world.ports, {
        roomStore: new RoomStore(storage.records, games),
        history: own,
        teacher: async () => side,
      });
      return own;
    },
    link(on = world.listener.on, line = {}) {
      const [hosts, guests] = localLinks().map((link) => ({
        ...link,
        kind: line.kind ?? 'relay',
        send: (text) => world.failure || line.failure || link.send(text),
      }));
      on.link(hosts);
      return guests;
    },
    async pass(ms) {
      const end = world.steady + ms;
      for (await settle(); world.steady < end; await settle()) {
        const step = Math.min(end, ...[...timers].map(({ at }) => at)) - world.steady;
        world.steady += step;
        world.wall += step;
        for (const timer of [...timers].filter(({ at }) => at <= world.steady)) {
          if (timer.repeats) timer.at += timer.ms;
          else timers.delete(timer);
          timer.run();
        }
      }
    },
    host(hosted = newHostedRoom()) {
      const session = new HostSession(hosted, world.ports, { tick() {}, network() {} });
      return Object.assign(session, {
        command: (type, more) => session.handle({ type: 'command', command: { type, ...more } }),
      });
    },
    /** `line` is the guest's own way to the host, with its `kind` and any `failure`. */
    guest(
      name,
      ticket = newTicket(
        '12345678',
        { id: randomText(8, world.ports.random), name },
        makeSecret(world.ports.random),
        'join',
        randomText(8, world.ports.random),
      ),
      line = {},
    ) {
      let kept;
      const ports = { ...world.ports, network: { ...network, dial: () => network.dial(line) } };
      const session = new GuestSession(ticket, ports, {
        changed() {},
        keep: (own) => (kept = structuredClone(own)),
      });
      return Object.assign(session, { line, kept: () => kept });
    },
  };
  return world;
}

export function newHostedRoom(own = {}) {
  const settings = {
    ...twentyFour.defaults,
    hands: [
      [1, 2, 3, 4],
      [4, 3, 2, 1],
    ],
    ...own,
  };
  const setup = {
    game: '24',
    settings,
    projector: false,
    autoNext: false,
    classId: 'default',
  };
  return { savedAt: 0, token: 't'.repeat(16), room: newRoom('12345678', setup) };
}

/** A host, and guests in its first round. */
export async function startedRoom(...names) {
  const world = fakeWorld();
  const host = world.host();
  const guests = names.map((name) => world.guest(name));
  await world.pass(1_000);
  host.command('start');
  await world.pass(0);
  return { world, host, guests };
}

export async function top10Of({ ports }) {
  return top10(await ports.history.matches('default'), { id: '24', by: 'total' }).rows;
}

export const RIGHT = { answer: '1*2*3*4' };
export const verdictOf = ({ guest }) => guest.ticket.view.you.turn.outcome?.verdict;
