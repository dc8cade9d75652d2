/** A tablet that the largest class shares hands in a whole homework at once. */
export const HAND_INS_AT_ONCE = 200;
export const MS_PER_HAND_IN = 6_000;

/** How many more hand-ins a room takes from one device. It fills up again with time. */
export class Allowance {
  readonly #onwait: () => void;
  #left = HAND_INS_AT_ONCE;
  #at = Infinity;
  #hasWaited = false;

  /** `onwait` hears when the device first has to wait. */
  constructor(onwait: () => void) {
    this.#onwait = onwait;
  }

  admits(count: number, now: number): boolean {
    const earned = Math.max(0, now - this.#at) / MS_PER_HAND_IN;
    [this.#left, this.#at] = [Math.min(this.#left + earned, HAND_INS_AT_ONCE), now];
    if (count <= this.#left) return true;
    if (!this.#hasWaited) this.#onwait();
    this.#hasWaited = true;
    return false;
  }

  spend(count: number): void {
    this.#left -= count;
  }
}
