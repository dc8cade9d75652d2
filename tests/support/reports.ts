import { manifestOf } from '../../src/games/catalogue.ts';
import { fetchParts, loaded } from '../../src/net/parts.ts';
import { csvText } from '../../src/tables/rules/csv.ts';
import { resultsOf } from '../../src/matches/rules/match.ts';
import { readSummaries, summarise } from '../../src/matches/rules/summary.ts';
import { accountOf } from '../../src/room/rules/account.ts';
import { games } from './matches.ts';

/** The account of a room's match. */
export const accountIn = (room) => accountOf(room, room.match, games.get(room.match.setup.game), 1);

export const summariesOf = (...matches) =>
  readSummaries(matches.map((match, place) => summarise(match, `m${place}`, games)));

/** A match's CSV, in English. */
export async function csvOf(match) {
  const { report } = manifestOf(match.setup.game);
  await fetchParts([report]);
  return csvText(loaded(report).csv(resultsOf(match)));
}
