import {
  byEntrant,
  meanMs,
  secondsCell,
  type Cell,
  type Figures,
} from '../../../../core/results.ts';
import { percentText, pointsText, secondsText } from '../../../../i18n/format.ts';
import type { GameReport, ReportTable } from '../../../manifest.ts';
import { hintsIn, levelIn, otherWaysIn, triesIn } from '../../rules/answer/progress.ts';
import { handText, type Cards } from '../../rules/arithmetic/cards.ts';
import type { TwentyFour } from '../../rules/data.ts';
import { worksheetHash } from '../../rules/hands/hands.ts';
import { limitOf } from '../../rules/hands/limits.ts';
import { isMixed } from '../../rules/hands/settings.ts';
import { handAt } from '../../rules/hands/round.ts';
import { byHand, missedHands, type Results } from '../../rules/room/results.ts';
import type { Level } from '../../rules/hands/level-names.ts';
import { t } from '../../words/host/index.ts';

/** A heading and what stands under it, or false where the match has no such column. */
type Column<Row, Value> = [heading: string, cellOf: (row: Row) => Value] | false;
type Round = Results['rounds'][number];
type Turn = Round['turns'][number];

function tableOf<Row, Value>(
  rows: Row[],
  wanted: Column<Row, Value>[],
): { columns: string[]; rows: Value[][] } {
  const columns = wanted.filter((column) => column !== false);
  return {
    columns: columns.map(([heading]) => heading),
    rows: rows.map((row) => columns.map(([, cellOf]) => cellOf(row))),
  };
}

function progressOf({ rounds }: Results, id: number): Turn['progress'][] {
  return rounds
    .flatMap(({ turns }) => turns.filter(({ entrant }) => entrant === id))
    .map(({ progress }) => progress);
}

function levelText({ settings }: Results, level: Level | undefined = limitOf(settings)): string {
  return level ? t.hand.levels[level] : '';
}

/** A hand's level, or a player's levels: the host may change one in the middle of a match. */
function levelColumn(
  results: Results,
): Column<{ id: number } | { cards: Cards; level?: Level }, string> {
  if (!isMixed(results.settings) && !limitOf(results.settings)) return false;
  return [
    t.hand.level,
    (row) => {
      const levels = 'id' in row ? progressOf(results, row.id).map(levelIn) : [row.level];
      return [...new Set(levels)].map((level) => levelText(results, level)).join(', ');
    },
  ];
}

function tables(results: Results): ReportTable[] {
  const { name, points, hand, solved, accuracy, meanTime, hints } = t.report.columns;
  const share: Column<Figures, string> = [solved, (row) => `${row.solved}/${row.played}`];
  const time: Column<Figures, string> = [meanTime, (row) => secondsText(meanMs(row))];
  const hands = tableOf(byHand(results), [
    [hand, (row) => handText(row.cards)],
    levelColumn(results),
    share,
    [accuracy, (row) => percentText(row.solved, row.played)],
    time,
  ]);
  const players = tableOf(byEntrant(results), [
    [name, (row) => row.name],
    levelColumn(results),
    [points, (row) => pointsText(row.points)],
    share,
    results.settings.hints && [
      hints,
      ({ id }) => `${progressOf(results, id).flatMap(hintsIn).length}`,
    ],
    time,
  ]);
  return [
    { title: t.report.byHand, ...hands, spaced: true },
    { title: t.report.byPlayer, ...players, isPrivate: isMixed(results.settings) },
  ];
}

/** A row for each player with every try, then a row for each hand. */
function csv(results: Results): Cell[][] {
  const { columns } = t.report;
  const { settings, rounds } = results;
  const bracketed = ({ cards }: { cards: Cards }): string => `[${handText(cards)}]`;
  const hasOtherWays = rounds.some(({ turns }) =>
    turns.some(({ progress }) => otherWaysIn(progress).length),
  );
  const totals: Column<Figures, Cell>[] = [
    [columns.points, (row) => row.points],
    [columns.solved, (row) => row.solved],
    [columns.played, (row) => row.played],
    [columns.meanSeconds, (row) => secondsCell(meanMs(row))],
  ];
  const roundColumns = ({ deal, number, turns }: Round): Column<{ id: number }, Cell>[] => {
    const column = (label: string, cellOf: (turn: Turn) => Cell): Column<{ id: number }, Cell> => [
      [label, number, ...deal.filter(({ level }) => !level).map(bracketed)].join(' '),
      ({ id }) => {
        const turn = turns.find(({ entrant }) => entrant === id);
        return turn ? cellOf(turn) : null;
      },
    ];
    const isOwn = isMixed(settings);
    return [
      isOwn && column(t.hand.level, ({ progress }) => levelText(results, levelIn(progress))),
      isOwn && column(columns.hand, ({ progress }) => bracketed(handAt(deal, levelIn(progress)))),
      column(columns.result, ({ outcome }) => t.common.verdicts[outcome.verdict]),
      column(columns.answer, ({ progress }) =>
        triesIn(progress)
          .map((answer) => answer ?? t.hand.noSolution)
          .join('; '),
      ),
      column(columns.seconds, ({ outcome }) => secondsCell(outcome.timeMs)),
      settings.hints && column(columns.hints, ({ progress }) => hintsIn(progress).length),
      hasOtherWays && column(columns.otherWays, ({ progress }) => otherWaysIn(progress).join('; ')),
    ];
  };
  const players = tableOf(byEntrant(results), [
    [columns.name, (row): Cell => row.name],
    levelColumn(results),
    ...totals,
    ...rounds.flatMap(roundColumns),
  ]);
  const hands = tableOf(byHand(results), [
    [columns.hand, bracketed],
    levelColumn(results),
    ...totals,
  ]);
  return [players.columns, ...players.rows, [], hands.columns, ...hands.rows];
}

export default {
  tables,
  csv,
  replay(results) {
    // Everyone would get them, and so the youngest would get an expert's.
    const hands = isMixed(results.settings) ? [] : missedHands(results);
    return hands.length === 0
      ? null
      : { label: t.report.playMissed, settings: { ...results.settings, hands } };
  },
  links(results) {
    const hands = missedHands(results);
    return hands.length === 0
      ? []
      : [{ label: t.report.missedWorksheet, hash: worksheetHash(hands) }];
  },
} satisfies GameReport<TwentyFour>;
