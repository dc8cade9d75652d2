import { seedFromText } from '../../core/random.ts';
import { higher } from '../../core/record.ts';
import { countText } from '../../i18n/format.ts';
import type { BackupKind } from '../../storage/backup.ts';
import type { GameRecords } from '../manifest.ts';
import { GameStore } from './store/game-store.ts';
import { bests, isUnplayed, savedGames, type Best, type SavedGame } from './store/records.ts';
import { tries } from './store/study.ts';
import { t } from './words/index.ts';

const games: BackupKind<SavedGame> = {
  ...savedGames,
  category: 'games',
  describe: ({ size, score }) => t.backup.game(size, countText(score)),
  travelling: (game) => (isUnplayed(game) ? undefined : game),
  split(stored, incoming) {
    const { letters } = savedGames.merge(stored, incoming);
    if ([stored, incoming].every((game) => letters.startsWith(game.letters))) return;
    const later = higher(stored, incoming, (game) => [game.savedAt, game.letters]);
    const spare = later === stored ? incoming : stored;
    // A tab that is open on the other game must take this one as the later.
    const main = { ...later, revision: Math.max(later.revision, spare.revision + 1) };
    // Named after its moves, so that a second import finds the same copy.
    return { main, spare, spareName: seedFromText(spare.letters).toString(36) };
  },
};

const bestScores: BackupKind<Best> = {
  ...bests,
  category: 'progress',
  describe: ({ best }) => t.backup.best(countText(best)),
  // Which game is in play is each device's own business.
  travelling: (own) =>
    own.best + own.bestAssisted > 0 ? { ...own, current: '', savedAt: 0 } : undefined,
};

export default {
  kinds: [games, bestScores, { ...tries, category: 'progress' }],
  settings: ['2048-variant'],
  categories: () => ({ games: { title: t.backup.games, afterImport: t.backup.gamesAreIn } }),
  settleImport: (storage) => new GameStore(storage).uncoverGamesInProgress(),
} satisfies GameRecords;
