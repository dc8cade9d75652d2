import { seededRandom, shuffled } from '../../src/core/random.ts';
import { DAY_MS } from '../../src/core/time/calendar.ts';
import { allHands } from '../../src/games/twenty-four/rules/hands/hands.ts';
import { FRIENDLY } from '../../src/games/twenty-four/rules/hands/settings.ts';
import { isSolvable } from '../../src/games/twenty-four/rules/solver/levels.ts';
import { classAt } from '../../src/matches/rules/class-info.ts';
import { matchType } from './matches.ts';
import { putRecords } from './storage.ts';

export const REGISTER =
  `Amelia Clarke, Arjun Patel, Ben Okafor, Chloe Martin, Daniel Kim, Ella Novak,
  Ethan Wright, Fatima Hassan, Finn O’Brien, Grace Liu, Hana Sato, Harry Evans, Isla Murray,
  Jack Turner, José García, Kai Andersen, Layla Ahmed, Leo Rossi, Lily Chen, Lucas Silva, Maya Cohen,
  Mia Schmidt, Noah Brown, Olivia Jones, Omar Farouk, Priya Sharma, Ruby Walsh, Sam Taylor,
  Sam Taylor, Sofia Petrova, Theo Dubois, Maximilian Featherstone, 王小明, 李思琪, Zoë Adams`.split(
    /,\s+/,
  );

/**
 * Stores weekly matches of ten hands, the last of them yesterday, and reloads. `timeOf(name, week,
 * hand)` gives a pupil's time in ms, or null for a miss. The page is on that class, and each name is a player of its own.
 */
export async function putLessons(page, className, names, weeks, timeOf) {
  const classId = classAt(new URL(page.url()).hash.split('/')[2]);
  const solvable = shuffled(allHands(7).filter(isSolvable), seededRandom(1));
  const entrants = names.map((name, place) => ({
    id: place + 1,
    name,
    players: [{ id: `p${place}`, name }],
  }));
  const records = Array.from({ length: weeks }, (_, week) => {
    const at = Date.now() - (1 + 7 * (weeks - 1 - week)) * DAY_MS;
    const rounds = Array.from({ length: 10 }, (_, hand) => ({
      number: hand + 1,
      deal: [{ cards: solvable[(week * 10 + hand) % solvable.length] }],
      clock: { limitMs: 60_000, spentMs: 60_000, since: null },
      turns: entrants.map(({ id, name }) => {
        const timeMs = timeOf(name, week, hand);
        const outcome = timeMs
          ? { verdict: 'correct', points: 1, timeMs }
          : { verdict: 'timeout', points: 0, timeMs: 60_000 };
        return { entrant: id, progress: [], outcome, acted: 0 };
      }),
    }));
    const match = {
      ...{ savedAt: at, at, place: 'room', classId: { value: classId, savedAt: 0 }, ranking: '24' },
      ...{ setup: { game: '24', settings: FRIENDLY }, entrants, rounds, erased: [], offTop10: {} },
    };
    return [matchType, `${className}week${week}`, match];
  });
  await putRecords(page, records);
  await page.reload();
}

/** Times with noise in them, for a class where a few improve, one slips and two struggle. */
export function likeLife(weeks) {
  const random = seededRandom(24);
  const drift = { 'Ben Okafor': -1.6, 'Chloe Martin': 1.6, 'Grace Liu': -1.4 };
  const slow = { 'Daniel Kim': 1.5, 'Isla Murray': 1.4 };
  return (name, week, hand) => {
    const pace = slow[name] ?? (name.length % 5) / 8 - 0.2;
    const noise = (random() + random() + random() - 1.5) * 1.2;
    const change = (drift[name] ?? 0) * (week / weeks - 0.5);
    const timeMs = Math.round(22_000 * Math.exp(pace + change + noise + (hand - 4) / 9));
    return timeMs < 60_000 ? timeMs : null;
  };
}
