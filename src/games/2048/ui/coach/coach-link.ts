import { wrap, type Remote } from 'comlink';
import { onDestroy } from 'svelte';
import { reportFailure } from '../../../../core/failures.ts';
import { loadWorker } from '../../../../net/files.ts';
import { coachFile, freshCoachFile } from './coach-file.svelte.ts';
import CoachWorker from './coach.worker.ts?worker';
import type { Coach } from './coach.worker.ts';

/** The page's end of the coach's worker. Make it while a component starts: work in hand ends with that, unanswered. */
export class CoachLink {
  #life = new AbortController();
  #coach: Promise<Remote<Coach>> | undefined;
  #isClosed = false;

  constructor() {
    onDestroy(() => {
      this.#isClosed = true;
      this.#life.abort();
    });
  }

  /** Rejects if its files can't be had. The next call then tries afresh. */
  reach(): Promise<Remote<Coach>> {
    return (this.#coach ??= this.#start().catch((error: unknown) => {
      this.#life.abort();
      if (!this.#isClosed) [this.#coach, this.#life] = [undefined, new AbortController()];
      throw error;
    }));
  }

  async #start(): Promise<Remote<Coach>> {
    const [worker, file] = await Promise.all([
      loadWorker(CoachWorker, this.#life.signal),
      coachFile(),
    ]);
    const coach = wrap<Coach>(worker);
    await coach.learn(file).catch(async (error: unknown) => {
      reportFailure('reading the coach’s file', error);
      await coach.learn(await freshCoachFile());
    });
    return coach;
  }
}
