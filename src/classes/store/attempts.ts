import type { DeviceStorage } from '../../storage/device.ts';
import { openShelf } from '../../storage/shelf.ts';
import { homeworkAttempts, type OwnAttempt, type Standing } from '../rules/homework/attempt.ts';

/** Those of all the device's players, the last one played first: every attempt, or those whose ids have this start. */
export async function readAttempts(storage: DeviceStorage, start = ''): Promise<OwnAttempt[]> {
  const reading = storage.players.here().map(async ({ id: player, shelf }) => {
    const own = await openShelf(storage, shelf).records.readAll(homeworkAttempts, start);
    return [...own].map(([id, attempt]) => ({ id, attempt, player }));
  });
  return (await Promise.all(reading)).flat().sort((a, b) => b.attempt.savedAt - a.attempt.savedAt);
}

export function noteStanding(
  storage: DeviceStorage,
  { id, attempt, player }: OwnAttempt,
  standing: Standing,
): void {
  const { shelf } = storage.players.find(player) ?? {};
  if (shelf)
    void openShelf(storage, shelf).records.save(homeworkAttempts, id, { ...attempt, standing });
}
