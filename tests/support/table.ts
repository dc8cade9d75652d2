import { seededRandom } from '../../src/core/random.ts';
import { elapsedMs } from '../../src/core/time/clock.ts';
import { CLASSIC } from '../../src/games/twenty-four/rules/hands/settings.ts';
import { twentyFour } from '../../src/games/twenty-four/rules/room/game.ts';
import { Host } from '../../src/room/rules/host/host.ts';
import { PROTOCOL_VERSION } from '../../src/room/rules/protocol/protocol.ts';
import { newRoom } from '../../src/room/rules/state.ts';

export const games = new Map([['24', twentyFour]]);

/** A host whose guests answer every beat, on connections numbered from 1. */
export function table(names, setup = {}, { starts = true } = {}) {
  const settings = {
    ...CLASSIC,
    hands: [
      [1, 2, 3, 4],
      [4, 3, 2, 1],
      [9, 9, 13, 13],
    ],
  };
  const room = newRoom('12345678', {
    game: '24',
    settings,
    projector: false,
    autoNext: true,
    classId: 'default',
    ...setup,
  });
  const it = {
    room,
    now: 0,
    inbox: [],
    dropped: [],
    silent: new Set(),
    host: new Host(room, games, seededRandom(1), 0),
  };
  it.handle = (event) => {
    const output = it.host.handle(event, it.now);
    it.dropped.push(...output.drop);
    for (const { connection, message } of output.send) {
      (it.inbox[connection] ??= []).push(structuredClone(message));
      if (message.type === 'beat' && !it.silent.has(connection))
        it.say(connection, { type: 'beat', echo: message.at, behind: false });
    }
    return output;
  };
  it.say = (connection, message) =>
    it.handle({ type: 'received', connection, data: JSON.stringify(message) });
  it.join = (connection, name, more) => {
    it.handle({ type: 'linked', connection, kind: 'direct' });
    it.say(connection, {
      type: 'hello',
      version: PROTOCOL_VERSION,
      device: `device${String(connection % 100).padStart(2, '0')}`,
      player: `player${connection % 100}`,
      name,
      secret: String(connection).padStart(16, '0'),
      intent: 'join',
      ...more,
    });
    return it.inbox[connection][0];
  };
  it.command = (command) => it.handle({ type: 'command', command });
  it.wait = (ms) => {
    for (const end = it.now + ms; it.now < end; it.handle({ type: 'tick' })) it.now += 100;
  };
  it.answer = (connection, answer, { actions = [{ answer }], atMs, ...more } = {}) => {
    const { id, clock } = room.match.rounds.at(-1);
    return it.say(connection, {
      type: 'act',
      round: id,
      from: 0,
      actions: actions.map((action) => [atMs ?? elapsedMs(clock, it.now), action]),
      ...more,
    });
  };
  it.view = (connection) => it.inbox[connection].findLast(({ type }) => type === 'view').view;
  it.scores = () => it.view(1).room.standings.map(({ name, points }) => `${name} ${points}`);
  names.forEach((name, index) => it.join(index + 1, name));
  it.wait(100);
  if (starts) it.command({ type: 'start' });
  return it;
}
