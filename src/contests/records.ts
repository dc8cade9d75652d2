import { t } from '../i18n/settings/index.ts';
import { classRecords } from '../matches/rules/class-info.ts';
import type { BackupKind } from '../storage/backup.ts';
import { keyOf } from '../storage/records.ts';
import { knockouts, type Knockout } from './rules/knockout.ts';

export const knockoutKind: BackupKind<Knockout> = {
  ...knockouts,
  category: 'knockouts',
  partOf: ({ classId }) => keyOf(classRecords, classId),
  describe: ({ title }) => t.backup.names.knockout(title),
};
