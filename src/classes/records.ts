import { t } from '../i18n/settings/index.ts';
import { dateTimeText } from '../i18n/format.ts';
import { classRecords } from '../matches/rules/class-info.ts';
import type { BackupKind } from '../storage/backup.ts';
import { keyOf } from '../storage/records.ts';
import { assignments, type Assignment } from './rules/homework/assignment.ts';
import { ATTEMPT_ID, homeworkAttempts, type Attempt } from './rules/homework/attempt.ts';
import { rosters, type Roster } from './rules/pupils/roster.ts';

export const classKinds: [BackupKind<Roster>, BackupKind<Assignment>, BackupKind<Attempt>] = [
  {
    ...rosters,
    category: 'lists',
    partOf: (_, id) => keyOf(classRecords, id),
    describe: (_, id, className) => t.backup.names.list(className(id)),
  },
  {
    ...assignments,
    category: 'homework',
    partOf: ({ classId }) => keyOf(classRecords, classId),
    describe: ({ task, setAt }) => t.backup.names.homework(task.className, dateTimeText(setAt)),
  },
  {
    ...homeworkAttempts,
    category: 'homework',
    idPattern: ATTEMPT_ID,
    describe: ({ name }) => t.backup.names.attempt(name),
  },
];
