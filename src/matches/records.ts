import type { Games } from '../core/game.ts';
import { dateTimeText } from '../i18n/format.ts';
import { t } from '../i18n/settings/index.ts';
import type { BackupKind } from '../storage/backup.ts';
import { keyOf } from '../storage/records.ts';
import { classRecords, type ClassInfo } from './rules/class-info.ts';
import { withEdits, type Match } from './rules/match.ts';
import { matchRecords } from './rules/record.ts';

export function matchKinds(games: Games): [BackupKind<ClassInfo>, BackupKind<Match>] {
  return [
    {
      ...classRecords,
      category: 'classes',
      describe: ({ name }) => t.backup.names.class(name.value),
    },
    {
      ...matchRecords(games),
      category: 'reports',
      withEdits,
      partOf: ({ classId }) => keyOf(classRecords, classId.value),
      describe: ({ at, classId }, _, className) =>
        t.backup.names.match(dateTimeText(at), className(classId.value)),
    },
  ];
}
