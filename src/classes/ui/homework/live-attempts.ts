import type { DeviceStorage } from '../../../storage/device.ts';
import { live } from '../../../ui/live.svelte.ts';
import { homeworkAttempts, type OwnAttempt } from '../../rules/homework/attempt.ts';
import { readAttempts } from '../../store/attempts.ts';

/** This device's attempts: all, or those at one homework. Make it while a component starts. */
export function liveAttempts(
  storage: DeviceStorage,
  homework?: string,
): { readonly value: OwnAttempt[] | undefined } {
  const watch = (changed: () => void): (() => void) =>
    storage.records.watch(
      (event) => 'key' in event && event.key.startsWith(homeworkAttempts.name) && changed(),
    );
  return live({ watch }, () => readAttempts(storage, homework));
}
