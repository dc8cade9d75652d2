import type { RecordType } from '../../core/record.ts';
import { dateText } from '../../i18n/format.ts';
import type { BackupKind } from '../../storage/backup.ts';
import type { GameRecords } from '../manifest.ts';
import { handText } from './rules/arithmetic/cards.ts';
import { challenges } from './rules/challenge/challenge.ts';
import { duelRecords } from './rules/duel/duel.ts';
import { duelResults } from './rules/duel/results.ts';
import { classicRecords, classicScore } from './rules/solo/classic.ts';
import { dailyRecords, dateOfDaily } from './rules/solo/daily.ts';
import { drills } from './rules/solo/drill.ts';
import { lesson } from './rules/solo/lessons.ts';
import { practice } from './rules/solo/practice.ts';
import { puzzle } from './rules/solo/puzzle.ts';
import { attempts } from './rules/solo/solo-hand.ts';
import { sprint } from './rules/solo/sprint.ts';
import { t } from './words/duel/index.ts';

function mode<Value>(
  type: RecordType<Value>,
  name: (value: Value, id: string) => string,
): BackupKind<Value> {
  return {
    ...type,
    category: 'progress',
    describe: (value, id) => `${t.hand.title} · ${name(value, id)}`,
  };
}

export default {
  kinds: [
    mode(practice.records, ({ level }) => `${t.solo.modes.practice} · ${t.hand.levels[level]}`),
    mode(
      classicRecords,
      (run) => `${t.solo.modes.classic} · ${t.common.score} ${classicScore(run)}`,
    ),
    mode(sprint.records, () => t.solo.modes.sprint),
    mode(puzzle.records, (_, id) => `${t.solo.puzzle} ${id}`),
    mode(lesson.records, (_, id) => `${t.solo.modes.methods} · ${id}`),
    mode(challenges, ({ code = '' }) => `${t.solo.modes.challenge} ${code}`),
    mode(drills, ({ cards }) => `${t.solo.modes.practice} · ${handText(cards)}`),
    mode(duelRecords, () => t.duel.title),
    {
      ...mode(
        dailyRecords,
        (_, id) => `${t.solo.modes.daily} · ${dateText(dateOfDaily(id), { dateStyle: 'medium' })}`,
      ),
      category: 'days',
      idPattern: /^\d{4}-\d\d-\d\d(-adding|-starter)?$/,
    },
    { ...attempts, category: 'hands' },
    { ...duelResults, category: 'duels' },
  ],
  settings: ['24-mode'],
  categories: () => ({
    hands: { title: t.backup.hands },
    days: { title: t.backup.days },
    duels: { title: t.duel.backup },
  }),
} satisfies GameRecords;
