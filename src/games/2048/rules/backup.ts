import type { BackupKind } from '../../../core/record.ts';
import { savedGames, shelves, type SavedGame } from './records.ts';

const games: BackupKind<SavedGame> = {
  ...savedGames,
  group: 'games',
  diverged(stored, incoming) {
    const [kept, lost] =
      savedGames.merge(stored, incoming) === stored ? [stored, incoming] : [incoming, stored];
    return !kept.letters.startsWith(lost.letters);
  },
};

export const backupKinds: BackupKind[] = [games, { ...shelves, group: 'progress' }];
