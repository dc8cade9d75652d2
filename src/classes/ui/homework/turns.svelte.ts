import { randomText, secureRandom } from '../../../core/random.ts';
import type { Level } from '../../../games/twenty-four/rules/solver/levels.ts';
import type { Player, Players } from '../../../players/players.svelte.ts';
import type { DeviceStorage } from '../../../storage/device.ts';
import {
  homeworkAttempts,
  newAttempt,
  type Attempt,
  type Standing,
} from '../../rules/homework/attempt.ts';
import { ATTEMPT_ID_LENGTH } from '../../rules/homework/hand-in-link.ts';
import { taskPayload, type TaskLink } from '../../rules/homework/task-link.ts';
import { classMarkIn, levelNamed } from '../../rules/homework/task.ts';
import { beenInRoom, ownLevel } from '../../store/class-slots.ts';
import { keepTurn, takeTurn } from './kept-turn.ts';
import { liveAttempts } from './live-attempts.ts';

/** Who has begun one homework on this device, and whose turn it is. Make it while a component starts. */
export class Turns {
  readonly link: TaskLink;
  readonly #storage: DeviceStorage;
  readonly #players: Players;
  readonly #stored: { readonly value: Map<string, Attempt> | undefined };
  #turn = $state(takeTurn());
  #started = $state.raw<[string, Attempt]>();

  constructor(storage: DeviceStorage, players: Players, link: TaskLink) {
    this.#storage = storage;
    this.#players = players;
    this.link = link;
    this.#stored = liveAttempts(storage.records, link.task.id);
  }

  /** With their ids, the last one played first. Undefined until they have been read. */
  get attempts(): [string, Attempt][] | undefined {
    const stored = this.#stored.value;
    return stored && [...stored].sort(([, a], [, b]) => b.savedAt - a.savedAt);
  }

  get current(): [string, Attempt] | undefined {
    return [...(this.attempts ?? []), this.#started].find((each) => each && each[0] === this.#turn);
  }

  get handsInByItself(): boolean {
    return !!beenInRoom(this.#storage.slots, classMarkIn(this.link.task.id)).read();
  }

  /** Their latest go. */
  attemptOf({ id }: Player): [string, Attempt] | undefined {
    return this.attempts?.find(([, { player }]) => this.#players.find(player)?.id === id);
  }

  givenLevel(player: Player): Level | undefined {
    const mark = classMarkIn(this.link.task.id);
    return levelNamed(ownLevel(this.#storage.slots, mark, player.id).read());
  }

  /** With no attempt, the screen asks who is playing. */
  turnTo(id?: string): void {
    keepTurn((this.#turn = id));
  }

  start(player: Player, level: Level): void {
    const id = this.link.task.id + randomText(ATTEMPT_ID_LENGTH, secureRandom);
    const attempt = newAttempt(taskPayload(this.link), player, level, Date.now());
    void this.#storage.records.save(homeworkAttempts, id, attempt);
    this.#started = [id, attempt];
    this.turnTo(id);
  }

  startAgain({ player, name, level }: Attempt): void {
    this.start(this.#players.find(player) ?? { id: player, name }, level);
  }

  note(id: string, attempt: Attempt, standing: Standing): void {
    void this.#storage.records.save(homeworkAttempts, id, { ...attempt, standing });
  }
}
