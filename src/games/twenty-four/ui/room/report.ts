import {
  byEntrant,
  meanMs,
  secondsCell,
  type Cell,
  type Figures,
} from '../../../../core/results.ts';
import { percentText, pointsText, secondsText } from '../../../../i18n/format.ts';
import type { GameReport, ReportTable } from '../../../manifest.ts';
import {
  hintsIn,
  levelIn,
  otherWaysIn,
  triesIn,
  type Progress,
} from '../../rules/answer/progress.ts';
import type { TwentyFour } from '../../rules/data.ts';
import { worksheetHash } from '../../rules/hands/hands.ts';
import { isMixed, limitOf } from '../../rules/hands/settings.ts';
import { taskOf } from '../../rules/hands/round.ts';
import { byHand, missedHands, type Results } from '../../rules/room/results.ts';
import type { Level } from '../../rules/solver/levels.ts';
import { t } from '../../words/index.ts';

/** A column that only some matches have. */
function only<Value>(isThere: unknown, ...cells: Value[]): Value[] {
  return isThere ? cells : [];
}

function progressOf({ rounds }: Results, id: number): Progress[] {
  return rounds
    .flatMap(({ turns }) => turns.filter(({ entrant }) => entrant === id))
    .map(({ progress }) => progress);
}

/** Which of the optional columns a match has, and what goes into them. */
function extrasOf(results: Results): {
  hasLevels: boolean;
  levelText: (level?: Level) => string;
  levelsOf: (id: number) => string;
  hintsOf: (id: number) => number;
} {
  const limit = limitOf(results.settings);
  const levelText = (level: Level | undefined = limit): string =>
    level ? t.hand.levels[level] : '';
  return {
    hasLevels: isMixed(results.settings) || !!limit,
    levelText,
    // The host may change a level in the middle of a match.
    levelsOf: (id) =>
      [...new Set(progressOf(results, id).map(levelIn))]
        .map((level) => levelText(level))
        .join(', '),
    hintsOf: (id) => progressOf(results, id).flatMap(hintsIn).length,
  };
}

function tables(results: Results): ReportTable[] {
  const { name, points, hand, solved, accuracy, meanTime, hints } = t.report.columns;
  const { hasLevels, levelText, levelsOf, hintsOf } = extrasOf(results);
  const level = only(hasLevels, t.hand.level);
  return [
    {
      title: t.report.byHand,
      columns: [hand, ...level, solved, accuracy, meanTime],
      rows: byHand(results).map((row) => [
        row.cards.join(' '),
        ...only(hasLevels, levelText(row.level)),
        `${row.solved}/${row.played}`,
        percentText(row.solved, row.played),
        secondsText(meanMs(row)),
      ]),
      spaced: true,
    },
    {
      title: t.report.byPlayer,
      isPrivate: isMixed(results.settings),
      columns: [name, ...level, points, solved, ...only(results.settings.hints, hints), meanTime],
      rows: byEntrant(results).map((row) => [
        row.name,
        ...only(hasLevels, levelsOf(row.id)),
        pointsText(row.points),
        `${row.solved}/${row.played}`,
        ...only(results.settings.hints, String(hintsOf(row.id))),
        secondsText(meanMs(row)),
      ]),
    },
  ];
}

function totals(figures: Figures): Cell[] {
  return [figures.points, figures.solved, figures.played, secondsCell(meanMs(figures))];
}

/** A row for each player with every try, then a row for each hand. */
function csv(results: Results): Cell[][] {
  const { columns } = t.report;
  const { settings, rounds } = results;
  const { hasLevels, levelText, levelsOf } = extrasOf(results);
  const handText = (cards: readonly number[]): string => `[${cards.join(' ')}]`;
  const hasOtherWays = rounds.some(({ turns }) =>
    turns.some(({ progress }) => otherWaysIn(progress).length),
  );
  const totalColumns = [
    ...only(hasLevels, t.hand.level),
    columns.points,
    columns.solved,
    columns.played,
    columns.meanSeconds,
  ];
  const labels = [
    ...only(isMixed(settings), t.hand.level, columns.hand),
    columns.result,
    columns.answer,
    columns.seconds,
    ...only(settings.hints, columns.hints),
    ...only(hasOtherWays, columns.otherWays),
  ];
  const roundColumns = rounds.flatMap(({ deal, number }) =>
    labels.map((label) =>
      [label, number, ...deal.flatMap(({ cards, level }) => (level ? [] : handText(cards)))].join(
        ' ',
      ),
    ),
  );
  const answersOf = (id: number): Cell[] =>
    rounds.flatMap(({ deal, turns }): Cell[] => {
      const turn = turns.find(({ entrant }) => entrant === id);
      if (!turn) return labels.map(() => null);
      const { progress, outcome } = turn;
      const level = levelIn(progress);
      return [
        ...only(isMixed(settings), levelText(level), handText(taskOf(settings, deal, level).cards)),
        t.common.verdicts[outcome.verdict],
        triesIn(progress)
          .map((answer) => answer ?? t.hand.noSolution)
          .join('; '),
        secondsCell(outcome.timeMs),
        ...only(settings.hints, hintsIn(progress).length),
        ...only(hasOtherWays, otherWaysIn(progress).join('; ')),
      ];
    });
  return [
    [columns.name, ...totalColumns, ...roundColumns],
    ...byEntrant(results).map((row) => [
      row.name,
      ...only(hasLevels, levelsOf(row.id)),
      ...totals(row),
      ...answersOf(row.id),
    ]),
    [],
    [columns.hand, ...totalColumns],
    ...byHand(results).map((row) => [
      handText(row.cards),
      ...only(hasLevels, levelText(row.level)),
      ...totals(row),
    ]),
  ];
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
