import { secondsCell } from '../../../core/results.ts';
import { t as hand } from '../../../games/twenty-four/words/index.ts';
import { clockText, dateTimeText } from '../../../i18n/format.ts';
import { csvText } from '../../../tables/rules/csv.ts';
import type { TextFile } from '../../../ui/text-file.ts';
import { levelNamed } from '../../rules/homework/task.ts';
import type { Result } from '../../rules/pupils/results.ts';
import type { ClassFacts } from '../../rules/term/activities.ts';
import { scoreOf } from '../../rules/term/scores.ts';
import type { PupilTerm } from '../../rules/term/term.ts';
import { t } from '../../words/term/index.ts';
import { dotted } from '../homework/task-text.ts';
import { dateOf, dayText } from './dates.ts';

export function levelText(level: string | undefined): string | undefined {
  const known = levelNamed(level);
  return known && hand.hand.levels[known];
}

export function periodText(termStart: number): string {
  return termStart > 0 ? t.term.since(dayText(termStart)) : t.term.soFar;
}

/** Such as "7 of 10 solved in 2:31", and "Homework · Jan 8, 2027, 4:05 PM". */
export function resultText(facts: ClassFacts, result: Result): [score: string, when: string] {
  const score = scoreOf(facts, result);
  const when = dotted(t.strangers.kinds[score.kind], dateTimeText(result.at));
  if (score.kind === 'race') return [t.strangers.points(score.points), when];
  if (score.kind === 'team') {
    const place = t.strangers.place(score.rank, score.of);
    return [dotted(score.name, t.strangers.points(score.points), place), when];
  }
  const solved = t.term.solvedOf(score.solved, score.played);
  if (score.kind === 'paper') return [dotted(solved, score.title), when];
  return [score.solved > 0 ? t.strangers.within(solved, clockText(score.solvedMs)) : solved, when];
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
