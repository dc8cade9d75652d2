import { reportFailure } from '../core/failures.ts';
import { reloadIfOnline } from './files.ts';
import { isLoaded, loaded, loadPart, type Part } from './parts.ts';

/** Resolves once what has just been mounted is on the screen. A hidden tab draws no frames. */
export function afterFrame(): Promise<void> {
  return new Promise((resolve) =>
    document.hidden ? setTimeout(resolve) : requestAnimationFrame(() => setTimeout(resolve)),
  );
}

/** What attaches to a playing surface. It is fetched once the surface has been drawn. */
export class Later<Value> {
  value = $state.raw<Value>();
  /** Set while it can't be fetched. */
  retry = $state.raw<() => void>();
  readonly #part: Part<Value>;
  readonly #waiting: ((value: Value) => void)[] = [];

  constructor(part: Part<Value>) {
    this.#part = part;
    if (isLoaded(part)) this.value = loaded(part);
    else void afterFrame().then(() => this.#load());
  }

  /** At once if it is here, and otherwise as it arrives, in the order asked. */
  use(work: (value: Value) => void): void {
    if (this.value) work(this.value);
    else this.#waiting.push(work);
  }

  async #load(isRetry = false): Promise<void> {
    this.retry = undefined;
    try {
      this.value = await loadPart(this.#part);
    } catch (error) {
      reportFailure('loading the rest of a screen', error);
      this.retry = () => void this.#load(true);
      return isRetry ? reloadIfOnline() : undefined;
    }
    for (const work of this.#waiting.splice(0)) work(this.value);
  }
}
