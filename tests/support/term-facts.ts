import { seededRandom } from '../../src/core/random.ts';
import { DAY_MS } from '../../src/core/time/calendar.ts';
import { addNames } from '../../src/classes/rules/pupils/changes.ts';
import { identify } from '../../src/classes/rules/pupils/people.ts';
import { EMPTY_ROSTER, unchanged } from '../../src/classes/rules/pupils/roster.ts';
import { gatheringsOf } from '../../src/classes/store/classbook.ts';
import { makePlayer } from '../../src/matches/rules/player.ts';

// Classes as the term's rules read them, with no browser and no database.

let matchCount = 0;

export const dayOf = (at) => Math.floor(at / DAY_MS);

/** `hands` are `[key, { name: ms or null }, level]`. A name such as "Amy@tablet" is that player. */
export function matchOn(day, hands, others = []) {
  const names = [...new Set([...hands.flatMap(([, times]) => Object.keys(times)), ...others])];
  return {
    id: `match-${day}-${matchCount++}`,
    classId: 'class',
    at: day * DAY_MS,
    players: names.map((name) => makePlayer({ id: name, name: name.split('@')[0] })),
    ranking: '24',
    scores: [],
    exercises: hands.map(([key, , level]) => ({ key, level })),
    turns: hands.flatMap(([, times], hand) =>
      Object.keys(times).flatMap((name) => [names.indexOf(name), hand]),
    ),
    times: hands.flatMap(([, times]) => Object.values(times).map((ms) => ms ?? -1)),
  };
}

export function handInOn(day, homework, name, times, isLate = false) {
  const turns = Object.entries(times).map(([key, solvedMs]) => ({ exercise: { key }, solvedMs }));
  const [player, at] = [makePlayer({ id: name, name }), day * DAY_MS];
  const within = `go-${day}-${homework}-${name}`;
  return {
    homework,
    within,
    player,
    at,
    receivedAt: at,
    marked: { isLate, solvedMs: Object.values(times) },
    turns,
  };
}

/** The `linked` players are the first pupil, by the teacher's word. */
export function factsOf(
  names,
  matches,
  { handIns = [], sets = [], startDay = 0, linked = [] } = {},
) {
  const empty = {
    ...EMPTY_ROSTER,
    grows: unchanged(false),
    termStart: unchanged(startDay * DAY_MS),
  };
  const roster = addNames(
    names.map((name) => ({ name })),
    seededRandom(1),
  )(empty, identify(empty, []), 0);
  const link = unchanged(Object.keys(roster.pupils)[0]);
  roster.links = Object.fromEntries(linked.map((player) => [player, link]));
  handIns.sort((a, b) => a.receivedAt - b.receivedAt);
  return {
    roster,
    matches,
    homework: { sets, handIns },
    people: identify(roster, gatheringsOf(matches, handIns)),
  };
}

/**
 * A class whose log times are the sum of the pupil's pace, their form that day, the hand's difficulty
 * and noise. Each option takes the pupil's number and the part of the term gone, from 0 to 1.
 */
export function simulated(seed, options = {}) {
  const { size = 30, days = 12, hands = 10 } = options;
  const { slower = () => 0, levelOf = () => undefined, isAway = () => false } = options;
  const random = seededRandom(seed);
  const normal = () => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
  const names = Array.from({ length: size }, (_, pupil) => `P${pupil}`);
  const paces = names.map(() => 0.4 * normal());
  const matches = Array.from({ length: days }, (_, day) => {
    const gone = day / (days - 1);
    const forms = names.map(() => 0.15 * normal());
    const present = [...names.keys()].filter((pupil) => random() > 0.08 && !isAway(pupil, gone));
    const levels = [...new Set(present.map((pupil) => levelOf(pupil, gone)))];
    const dealt = Array.from({ length: hands }).flatMap((_, hand) =>
      levels.map((level) => {
        const difficulty = (level ? 0.2 : 0.5) * normal() + (level === 'hard' ? 0.8 : 0);
        const times = present
          .filter((pupil) => levelOf(pupil, gone) === level)
          .map((pupil) => {
            const own = paces[pupil] + forms[pupil] + slower(pupil, gone);
            const ms = Math.round(22_000 * Math.exp(own + difficulty + 0.6 * normal()));
            return [names[pupil], ms < 60_000 ? ms : null];
          });
        return [`${1 + (day % 13)}-${1 + hand}-3-4`, Object.fromEntries(times), level];
      }),
    );
    return matchOn(7 * (day + 1), dealt);
  });
  return factsOf(names, matches);
}
