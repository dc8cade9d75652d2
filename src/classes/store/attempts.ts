import type { DeviceStorage } from '../../storage/device.ts';
import { openFolder } from '../../storage/folder.ts';
import { homeworkAttempts, type OwnAttempt, type Standing } from '../rules/homework/attempt.ts';

/** Those of all the device's players, the last one played first: every attempt, or those whose ids have this start. */
export async function readAttempts(storage: DeviceStorage, start = ''): Promise<OwnAttempt[]> {
  const reading = storage.players.here().map(async ({ id: player, folder }) => {
    const own = await openFolder(storage, folder).records.readAll(homeworkAttempts, start);
    return [...own].map(([id, attempt]) => ({ id, attempt, player }));
  });
  return (await Promise.all(reading)).flat().sort((a, b) => b.attempt.savedAt - a.attempt.savedAt);
}

export function noteStanding(
  storage: DeviceStorage,
  { id, attempt, player }: OwnAttempt,
  standing: Standing,
): void {
  const { folder } = storage.players.find(player) ?? {};
  if (folder)
    void openFolder(storage, folder).records.save(homeworkAttempts, id, { ...attempt, standing });
}
