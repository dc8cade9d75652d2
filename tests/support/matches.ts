import { race } from '../../src/games/2048/rules/race.ts';
import { twentyFour } from '../../src/games/twenty-four/rules/room/game.ts';
import { matchRecords } from '../../src/matches/rules/record.ts';
import { upgradeMatch } from '../../src/upgrades/matches.ts';
import { splitKey } from '../../src/upgrades/old-record.ts';
import { careerMatch } from './career.ts';

export const games = new Map([twentyFour, race].map((game) => [game.id, game]));
export const matchType = matchRecords(games);

/** The id and the account of a made-up match. */
export function madeUpMatch(...args) {
  const old = careerMatch(...args).map(([key, stored]) => ({ ...splitKey(key), ...stored }));
  return upgradeMatch(old[0].id, old, () => '24', true).matches[0];
}
