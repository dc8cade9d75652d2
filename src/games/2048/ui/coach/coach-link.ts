import { wrap, type Remote } from 'comlink';
import { reporting } from '../../../../core/failures.ts';
import { loadWorker } from '../../../../net/files.ts';
import CoachWorker from './coach.worker.ts?worker';
import type { Coach } from './coach.worker.ts';

/** The page's end of the coach's worker. It starts at once, to be warm by the first question. */
export class CoachLink {
  readonly #life = new AbortController();
  #coach: Promise<Remote<Coach>> | undefined;

  constructor() {
    this.reach().catch(reporting('starting the coach'));
  }

  /** Rejects if the worker's file can't be had. The next call then tries afresh. */
  reach(): Promise<Remote<Coach>> {
    return (this.#coach ??= loadWorker(CoachWorker, this.#life.signal).then(
      (worker) => wrap<Coach>(worker),
      (error: unknown) => {
        this.#coach = undefined;
        throw error;
      },
    ));
  }

  /** Drops any work in hand, which is then never answered. */
  close(): void {
    this.#life.abort();
  }
}
