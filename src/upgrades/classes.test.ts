import { expect, test } from 'vitest';
import { identify } from '../classes/rules/pupils/people.ts';
import { gatheringOf } from '../classes/rules/pupils/results.ts';
import { rosters } from '../classes/rules/pupils/roster.ts';
import { likelyPupils } from '../classes/rules/term/likely.ts';
import { parseValue } from '../core/schema.ts';
import { DAY_MS } from '../core/time/calendar.ts';
import { makePlayer } from '../matches/rules/player.ts';
import { attempt, roster } from './classes.ts';
import { releasedMark, releasedPlayer, releasedPlayerId } from './identity.ts';

const stamped = (value, savedAt = 0) => ({ value, savedAt });
const entry = (name, otherNames = []) => ({
  name: stamped(name, otherNames.length > 0 ? 15 : 0),
  otherNames: otherNames.map(releasedMark),
  since: 0,
  level: stamped(null),
  fate: stamped('listed'),
});

test('a teacher’s links and renames hold, and a guess from a device waits with that guess first', () => {
  const old = {
    savedAt: 20,
    pupils: { amy: entry('Amy Lee'), ben: entry('Ben Ng'), zoe: entry('Zoë Smith', ['Zoë']) },
    links: { [releasedPlayerId('phone', 'Dragon')]: stamped('ben', 20) },
    grows: stamped(false),
    termStart: stamped(0),
  };
  const lessons = [
    [
      ['tablet', 'Amy Lee'],
      ['phone', 'Dragon'],
      ['laptop', 'Zoë'],
    ],
    [
      ['tablet', 'Benny'],
      ['laptop', 'Zoë'],
    ],
  ].map((seats, day) =>
    gatheringOf(
      `day${day}`,
      10 + 10 * day,
      seats.map((seat) => makePlayer(releasedPlayer(...seat))),
    ),
  );
  const { pupils, strangers } = identify(parseValue(rosters.schema, roster(old)), lessons);
  expect([...pupils.values()].map(({ id, results }) => [id, results.length])).toEqual([
    ['amy', 1],
    ['ben', 1],
    ['zoe', 2],
  ]);
  expect(
    [...strangers.values()].map((each) => [each.name, likelyPupils(each, [...pupils.values()])]),
  ).toEqual([['Benny', ['amy', 'ben']]]);
});

test.each([
  [1, false, 'kept'],
  [30, false, 'sent'],
  [1, true, 'received'],
])(
  'homework that was finished %i days ago, with %s from a room, is %s',
  (days, isReceived, standing) => {
    const finished = { at: Date.now() - days * DAY_MS, zone: 0 };
    expect(attempt({ isReceived, finished })).toEqual({ finished, standing });
  },
);
