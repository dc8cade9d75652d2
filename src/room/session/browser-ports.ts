import { reportFailure } from '../../core/failures.ts';
import { secureRandom } from '../../core/random.ts';
import { callOwnServer, dial, lookUpRoom } from '../../net/dial.ts';
import { pause } from '../../net/wait.ts';
import type { Time } from './ports.ts';
import Ticker from './ticker.worker.ts?worker';

const RESTART_MS = 5_000;

const time: Time = {
  steady: () => performance.now(),
  wall: () => Date.now(),
  after(ms, run) {
    const timer = setTimeout(run, ms);
    return () => clearTimeout(timer);
  },
  every(ms, run) {
    const timer = setInterval(run, ms);
    return () => clearInterval(timer);
  },
  everyEvenHidden(ms, run) {
    let ticker: Worker;
    let restart: ReturnType<typeof setTimeout> | undefined;
    // The page's own timer keeps the clock going until the worker's file has arrived.
    const standIn = setInterval(run, ms);
    const start = (): void => {
      ticker = new Ticker();
      ticker.onmessage = () => {
        clearInterval(standIn);
        run();
      };
      ticker.onerror = (event) => {
        event.preventDefault();
        ticker.terminate();
        reportFailure('starting the clock', 'Its worker failed to load.');
        restart = setTimeout(start, RESTART_MS);
      };
      ticker.postMessage(ms);
    };
    start();
    return () => {
      clearInterval(standIn);
      clearTimeout(restart);
      ticker.terminate();
    };
  },
};

/** What a guest and a host both get from the browser. */
export const browserPorts = {
  time,
  network: { lookUp: lookUpRoom, callOwnServer, dial, pause },
  random: secureRandom,
};
