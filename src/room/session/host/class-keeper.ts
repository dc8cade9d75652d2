import { reporting } from '../../../core/failures.ts';
import { takingTurns } from '../../../core/in-turn.ts';
import { isDeleted } from '../../../storage/deletions.ts';
import { playerAt, seatedIn } from '../../rules/account.ts';
import type { Command } from '../../rules/host/commands.ts';
import { NO_CLASS, classRecords } from '../../../matches/rules/class-info.ts';
import { classOf, isSeated, type Room, type Seat } from '../../rules/state.ts';
import type { Lesson } from '../class-ports.ts';
import type { Ports } from '../ports.ts';

/** Keeps a room in step with its class: the name, the pupils' levels, and their notes. */
export class ClassKeeper {
  readonly #room: Room;
  readonly #ports: Ports;
  readonly #command: (command: Command) => void;
  readonly stop: () => void;
  /** By seat: the level that the list last gave, so that only a change there overrules the room. */
  readonly #givenLevels = new Map<number, string | undefined>();
  #company = '';
  #lesson: Promise<Lesson> | null = null;
  #isDue = false;
  readonly #queue = takingTurns();

  constructor(room: Room, ports: Ports, command: (command: Command) => void) {
    this.#room = room;
    this.#ports = ports;
    this.#command = command;
    this.stop = ports.history.watch(() => this.#refresh());
    this.follow();
  }

  /** Call it after every change to the room. */
  follow(): void {
    const seats = this.#room.seats.filter(isSeated);
    const company = [
      classOf(this.#room),
      ...seats.map(({ player, name, typedName, givenName }) => [
        player,
        name,
        typedName,
        givenName,
      ]),
    ].join('\n');
    if (company === this.#company) return;
    this.#company = company;
    this.#refresh();
  }

  rememberLevel(seat: number, level: string | undefined): void {
    void this.#withPupil(seat, (lesson, own) => lesson.giveLevel(playerAt(own), level));
  }

  answer(seat: number, note: unknown): Promise<unknown> {
    return this.#withPupil(seat, (lesson, own) => lesson.answer(playerAt(own), own.device, note));
  }

  #inTurn(work: () => Promise<unknown>): Promise<unknown> {
    return this.#queue(work).catch(reporting('following a class'));
  }

  #withPupil(id: number, work: (lesson: Lesson, seat: Seat) => Promise<unknown>): Promise<unknown> {
    return this.#inTurn(async () => {
      const seat = this.#room.seats.find((each) => each.id === id);
      if (!seat || classOf(this.#room) === NO_CLASS) return undefined;
      return work(await this.#openLesson(), seat);
    });
  }

  async #openLesson(): Promise<Lesson> {
    const teacher = await this.#ports.teacher();

    return (this.#lesson ??= teacher.lesson(classOf(this.#room), seatedIn(this.#room)));
  }

  #refresh(): void {
    this.#lesson = null;
    if (this.#isDue) return;
    this.#isDue = true;
    void this.#inTurn(async () => {
      this.#isDue = false;
      if (await this.#nameClass()) this.#recallLevels(await this.#openLesson());
    });
  }

  /** False for a room that has no class. */
  async #nameClass(): Promise<boolean> {
    const { history } = this.#ports;
    const id = classOf(this.#room);
    const [present] = await history.idsOf(id);
    const name = id === NO_CLASS ? undefined : (await history.classes()).get(present)?.name.value;
    const isErased =
      id !== NO_CLASS && !name && (await isDeleted(history.records, classRecords, id));
    if (id !== classOf(this.#room)) return false;
    if (isErased) this.#command({ type: 'leave-class' });
    if (name !== this.#room.className) this.#command({ type: 'name-class', name });
    return name !== undefined;
  }

  #recallLevels(lesson: Lesson): void {
    for (const seat of this.#room.seats.filter(isSeated)) {
      const { given, played } = lesson.levelsOf(playerAt(seat)) ?? {};
      if (played && !seat.level)
        this.#command({ type: 'recall-level', seat: seat.id, level: played });
      if (given !== this.#givenLevels.get(seat.id))
        this.#command({ type: 'set-level', seat: seat.id, level: given });
      this.#givenLevels.set(seat.id, given);
    }
  }
}
