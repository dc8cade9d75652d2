import { byEntrant, secondsCell, type MatchResults } from '../../../../core/results.ts';
import { pointsText } from '../../../../i18n/format.ts';
import type { GameReport } from '../../../manifest.ts';
import type { Race } from '../../rules/race.ts';
import { t } from '../../words/index.ts';

/** In a race to a tile, the winner need not have the most points. */
function rowsOf(
  results: MatchResults<Race>,
): { name: string; points: number; tile: number | null; timeMs?: number; result: string }[] {
  const players = byEntrant(results);
  return players.map(({ id, name, points }) => {
    const turn = results.rounds.at(-1)?.turns.find(({ entrant }) => entrant === id);
    const hasWon =
      results.settings.goal === 'tile'
        ? turn?.outcome.wins
        : points > 0 && points === players[0]?.points;
    const tile = turn ? Math.max(...turn.progress.board) : null;
    return {
      name,
      points,
      tile,
      timeMs: turn?.outcome.timeMs,
      result: hasWon ? t.race.winner : '',
    };
  });
}

export default {
  tables: (results) => [
    {
      title: t.race.byPlayer,
      columns: [t.race.columns.name, t.race.columns.points, t.race.result],
      rows: rowsOf(results).map(({ name, points, result }) => [name, pointsText(points), result]),
    },
  ],
  csv(results) {
    const { name, points, bestTile, seconds } = t.race.columns;
    return [
      [name, points, bestTile, seconds, t.race.result],
      ...rowsOf(results).map((row) => [
        row.name,
        row.points,
        row.tile,
        secondsCell(row.timeMs),
        row.result,
      ]),
    ];
  },
} satisfies GameReport<Race>;
