import { secondsCell } from '../../../core/results.ts';
import { t as hand } from '../../../games/twenty-four/words/index.ts';
import { csvText } from '../../../tables/rules/csv.ts';
import type { TextFile } from '../../../ui/text-file.ts';
import { levelNamed } from '../../rules/homework/task.ts';
import type { PupilTerm } from '../../rules/term/term.ts';
import { t } from '../../words/term/index.ts';
import { dateOf, dayText } from './dates.ts';

export function levelText(level: string | undefined): string | undefined {
  const known = levelNamed(level);
  return known && hand.hand.levels[known];
}

export function periodText(termStart: number): string {
  return termStart > 0 ? t.term.since(dayText(termStart)) : t.term.soFar;
}

export function termFile(className: string, pupils: readonly PupilTerm[]): TextFile {
  const { columns, trends } = t.term;
  const head = [
    columns.name,
    t.term.attended,
    t.term.handsPlayed,
    t.term.handsSolved,
    t.term.typicalSeconds,
    columns.level,
    columns.trend,
    t.term.needsHelp,
  ];
  const rows = pupils.map((pupil) => [
    pupil.label,
    pupil.lessons,
    pupil.played,
    pupil.solved,
    secondsCell(pupil.typicalMs),
    levelText(pupil.level) ?? null,
    pupil.trend ? trends[pupil.trend] : null,
    pupil.needsHelp ? t.term.yes : null,
  ]);
  return {
    name: `twofour-${className}-term-${dateOf(Date.now())}.csv`,
    type: 'text/csv;charset=utf-8',
    text: csvText([head, ...rows]),
  };
}
