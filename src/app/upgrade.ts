import { GAMES, loadedRules } from '../games/catalogue.ts';
import { t } from '../i18n/common/index.ts';
import { percentText } from '../i18n/format.ts';
import { loadParts } from '../net/parts.ts';
import { earlierRounds, openRooms } from '../room/session/host/room-store.ts';
import type { Write } from '../storage/database.ts';
import type { PlayerList } from '../storage/player-list.ts';
import type { Slots } from '../storage/slots.ts';
import { shell } from '../ui/shell.svelte.ts';
import { upgradeDatabase } from '../upgrades/database.ts';
import { castOfDevice } from '../upgrades/players.ts';
import { backupContents } from './settings/backup-contents.ts';

export { upgradeSlots } from '../upgrades/slots.ts';

const PROGRESS_MS = 1_500;
/** With fewer subjects it is over before anyone could read about it. */
const WORTH_TELLING = 200;

export async function upgradeRecords(
  write: Write,
  slots: Slots,
  players: PlayerList,
  hasOldStore: boolean,
): Promise<void> {
  await loadParts(GAMES.flatMap(({ records, rules }) => [records, rules]));
  const games = loadedRules();
  const types = [...backupContents().kinds, openRooms(games), earlierRounds];
  const cast = castOfDevice(slots, players);
  await upgradeDatabase(write, slots, hasOldStore, { games, types, cast }, (done, of) => {
    if (of > WORTH_TELLING && shell.hasStarted)
      shell.say(t.common.upgrading(percentText(done, of)), PROGRESS_MS);
  });
}
