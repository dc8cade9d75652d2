import { UNTIMED_MS } from '../../../matches/rules/summary.ts';

const STEP_MS = 100;
/** Homework has no clock, and a hand left open over dinner counts as this long. */
const LONGEST_MS = 600_000;

/** Counts hands. Times are counted by the tenth of a second, so a median needs no sorting. */
export class Tally {
  played = 0;
  solved = 0;
  #timed = 0;
  readonly #times = new Uint32Array(LONGEST_MS / STEP_MS + 1);

  add(solvedMs: number | null): void {
    this.played++;
    if (solvedMs === null) return;
    this.solved++;
    if (solvedMs === UNTIMED_MS) return;
    this.#timed++;
    const step = (((solvedMs < LONGEST_MS ? solvedMs : LONGEST_MS) + STEP_MS / 2) / STEP_MS) | 0;
    this.#times[step] = (this.#times[step] ?? 0) + 1;
  }

  /** The median time of the solved hands that were timed. */
  get typicalMs(): number | null {
    if (this.#timed === 0) return null;
    return (this.#quickest((this.#timed + 1) >> 1) + this.#quickest((this.#timed >> 1) + 1)) / 2;
  }

  #quickest(rank: number): number {
    let step = 0;
    for (let count = 0; (count += this.#times[step] ?? 0) < rank;) step++;
    return step * STEP_MS;
  }
}
