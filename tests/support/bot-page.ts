// Runs in a page: many guests, each with the app's own links and protocol but no screen.
import { elapsedMs } from '../../src/core/time/clock.ts';
import { makeSecret } from '../../src/core/codes.ts';
import { localLinks } from '../../src/core/link.ts';
import { randomText, secureRandom } from '../../src/core/random.ts';
import { afterMoves, race } from '../../src/games/2048/rules/race.ts';
import { canSlide, letterOf } from '../../src/games/2048/rules/slide.ts';
import { twentyFour } from '../../src/games/twenty-four/rules/room/game.ts';
import { loadConfig } from '../../src/net/config.ts';
import { dial } from '../../src/net/dial.ts';
import { dialDirect } from '../../src/net/direct.ts';
import { Listener } from '../../src/net/listen.ts';
import { dialRelay } from '../../src/net/relay.ts';
import { Guest } from '../../src/room/rules/guest/guest.ts';
import { newTicket } from '../../src/room/rules/guest/ticket.ts';
import { playerNamed } from './player-named.ts';

const { signal } = new AbortController();
/** With 'either', a guest falls back on the relay as the app does. */
async function connect(kind, code) {
  if (kind === 'either') return (await dial(code, signal, false)).link;
  return (kind === 'direct' ? dialDirect : dialRelay)(await loadConfig(signal), code, signal);
}

class Bot {
  bytes = 0;
  closed = false;
  #watchers = new Set();

  constructor(link, code, name) {
    this.link = link;
    this.guest = new Guest(
      newTicket(
        code,
        playerNamed(name),
        makeSecret(secureRandom),
        'join',
        randomText(8, secureRandom),
      ),
      new Map([twentyFour, race].map((game) => [game.id, game])),
    );
    link.listen({
      message: (data) => {
        this.bytes += new Blob([data]).size;
        this.#send(this.guest.receive(data, performance.now()));
        for (const watcher of this.#watchers) watcher();
      },
      closed: () => (this.closed = true),
    });
    this.#send(this.guest.linked(performance.now()));
  }

  #send(messages) {
    for (const message of messages) this.link.send(JSON.stringify(message));
  }

  until(holds) {
    return new Promise((resolve) => {
      const watcher = () =>
        holds(this.guest.ticket.view, this.guest) && (this.#watchers.delete(watcher), resolve());
      this.#watchers.add(watcher);
      watcher();
    });
  }

  /** Resolves with the milliseconds until the host had taken it. */
  async answer(round, answer) {
    await this.until((view) => view.room.round?.number === round && view.you.turn);
    const start = performance.now();
    this.#send(this.guest.act({ answer }, start));
    await this.until((_, { ticket }) => ticket.unsent.length === 0);
    return performance.now() - start;
  }

  /** Keeps to a corner for `moves` moves, and resolves with how many the host has taken. */
  async race(moves, paceMs) {
    const { guest } = this;
    await this.until(({ room, you }) => room.game === race.id && you.turn);
    const { round } = guest.ticket.view.room;
    const rest = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
    await rest(-elapsedMs(round.clock, performance.now() + guest.offsetMs));
    const ticker = setInterval(() => this.#send(guest.tick(performance.now())), 100);
    let position = guest.ticket.view.you.turn.progress;
    for (let left = moves; left > 0; left--) {
      const order = left % 2 ? ['left', 'down', 'right', 'up'] : ['down', 'left', 'right', 'up'];
      const direction = order.find((each) => canSlide(position.board, each));
      if (!direction) break;
      position = afterMoves(round.deal, position, [letterOf(direction)]);
      this.#send(guest.act(letterOf(direction), performance.now()));
      if (paceMs > 0) await rest(paceMs);
    }
    await this.until((_, { ticket }) => ticket.unsent.length === 0);
    clearInterval(ticker);
    return guest.ticket.view.you.turn.acted;
  }
}

window.bots = [];
window.kit = {
  connect,
  localLinks,
  Listener,
  async addBots(kind, code, names, atOnce = 8) {
    const queue = [...names.entries()];
    const first = window.bots.length;
    const lane = async () => {
      for (let next; (next = queue.shift());) {
        const bot = (window.bots[first + next[0]] = new Bot(
          await connect(kind, code),
          code,
          next[1],
        ));
        await bot.until((view, { goodbye }) => view || goodbye);
      }
    };
    await Promise.all(Array.from({ length: atOnce }, lane));
  },
};
