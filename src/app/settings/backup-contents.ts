import { classKinds } from '../../classes/records.ts';
import { knockoutKind } from '../../contests/records.ts';
import { GAMES, loadedRules } from '../../games/catalogue.ts';
import { matchKinds } from '../../matches/records.ts';
import { loaded } from '../../net/parts.ts';
import type { BackupContents } from '../../storage/backup.ts';
import { deletions } from '../../storage/deletions.ts';
import { PREFERENCE_NAMES } from '../preferences.svelte.ts';

/** All but the open room, which holds its seats' secrets. The games' `records` and `rules` must have been loaded. */
export function backupContents(): BackupContents {
  const games = GAMES.map(({ records }) => loaded(records));
  return {
    kinds: [
      ...games.flatMap(({ kinds }) => kinds),
      ...matchKinds(loadedRules()),
      ...classKinds,
      knockoutKind,
      deletions,
    ],
    settings: [...PREFERENCE_NAMES, 'room-choices'],
    ownSettings: games.flatMap(({ settings }) => settings),
  };
}
