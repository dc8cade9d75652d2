import { reporting } from '../core/failures.ts';
import type { DeviceStorage } from '../storage/device.ts';
import type { Slot } from '../storage/slots.ts';
import { install } from './install.svelte.ts';

/** Whether the browser will keep what the player has saved, and whether they have been told if not. */
export class Keeping {
  /** There is something to lose, and the browser has not promised to keep it. */
  isAtRisk = $state(false);
  readonly #slot: Slot<string>;

  constructor({ slots, records }: DeviceStorage) {
    this.#slot = slots.text('keeping');
    if (this.#slot.read()) void this.#ask('persisted');
    records.watch(({ type }) => {
      if (type !== 'progress') return;
      this.#slot.write(this.#slot.read() ?? 'untold');
      // Firefox asks the player, so this waits until there is something to keep.
      void this.#ask('persist');
    });
  }

  /** True once only: the caller must then tell the player. */
  takeWarning(): boolean {
    const isDue = this.isAtRisk && this.#slot.read() === 'untold';
    if (isDue) this.#slot.write('told');
    return isDue;
  }

  async #ask(how: 'persist' | 'persisted'): Promise<void> {
    const promised = await navigator.storage?.[how]?.().catch(reporting('asking to keep storage'));
    // Before version 17, which brought `estimate`, Safari promises and then clears all the same.
    const isKept = promised && typeof navigator.storage.estimate === 'function';
    // Safari doesn't clear an installed app, whatever it answers.
    this.isAtRisk = !isKept && !install.installed;
  }
}
