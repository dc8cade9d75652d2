import { randomText, secureRandom } from '../../../core/random.ts';
import type { Level } from '../../../games/twenty-four/rules/hands/level-names.ts';
import type { Player, Players } from '../../../players/players.svelte.ts';
import type { DeviceStorage } from '../../../storage/device.ts';
import { homeworkAttempts, newAttempt, type OwnAttempt } from '../../rules/homework/attempt.ts';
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
  readonly #stored: { readonly value: OwnAttempt[] | undefined };
  #turn = $state(takeTurn());
  #started = $state.raw<OwnAttempt>();

  constructor(storage: DeviceStorage, players: Players, link: TaskLink) {
    this.#storage = storage;
    this.#players = players;
    this.link = link;
    this.#stored = liveAttempts(storage, link.task.id);
  }

  /** The last one played first. Undefined until they have been read. */
  get attempts(): OwnAttempt[] | undefined {
    return this.#stored.value;
  }

  get current(): { own: OwnAttempt; player: Player } | undefined {
    const own = [...(this.attempts ?? []), this.#started].find((each) => each?.id === this.#turn);
    const player = own && this.#players.find(own.player);
    return player && { own, player };
  }

  get handsInByItself(): boolean {
    return !!beenInRoom(this.#storage.slots, classMarkIn(this.link.task.id)).read();
  }

  /** Their latest go. */
  attemptOf({ id }: Player): OwnAttempt | undefined {
    return this.attempts?.find(({ player }) => player === id);
  }

  givenLevel(player: Player): Level | undefined {
    const { slots } = this.#players.storageOf(player);
    return levelNamed(ownLevel(slots, classMarkIn(this.link.task.id)).read());
  }

  /** With no attempt, the screen asks who is playing. */
  turnTo(id?: string): void {
    keepTurn((this.#turn = id));
  }

  start(player: Player, level: Level): void {
    const id = this.link.task.id + randomText(ATTEMPT_ID_LENGTH, secureRandom);
    const attempt = newAttempt(taskPayload(this.link), player.name, level, Date.now());
    void this.#players.storageOf(player).records.save(homeworkAttempts, id, attempt);
    this.#started = { id, attempt, player: player.id };
    this.turnTo(id);
  }
}
