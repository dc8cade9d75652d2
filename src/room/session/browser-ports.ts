import { secureRandom } from '../../core/random.ts';
import { callOwnServer, dial, lookUpRoom } from '../../net/dial.ts';
import { loadWorker } from '../../net/files.ts';
import { pause } from '../../net/wait.ts';
import type { Time } from './ports.ts';
import Ticker from './ticker.worker.ts?worker';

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
    const life = new AbortController();
    // The page's own timer keeps the clock going until the worker's file has arrived.
    const stopTimer = time.every(ms, run);
    void loadWorker(Ticker, life.signal, Infinity).then((ticker) => {
      ticker.onmessage = () => {
        stopTimer();
        run();
      };
      ticker.postMessage(ms);
    });
    return () => {
      stopTimer();
      life.abort();
    };
  },
};

/** What a guest and a host both get from the browser. */
export const browserPorts = {
  time,
  network: { lookUp: lookUpRoom, callOwnServer, dial, pause },
  random: secureRandom,
};
