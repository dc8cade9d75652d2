import { getContext, setContext } from 'svelte';
import { reporting } from '../../../core/failures.ts';
import { classOf } from '../../../room/rules/state.ts';
import { classHash } from '../../../room/ui/hashes.ts';
import type { Rooms } from '../../../room/ui/rooms.ts';
import type { Change } from '../../rules/pupils/changes.ts';
import { classbookOf, type Classbook } from '../../store/classbook.ts';
import { eraseClass, erasePerson } from '../../store/erase.ts';

/** What a class's pages share: the ways to change it, and whether its figures may be shown. */
export class Desk {
  readonly rooms: Rooms;
  readonly book: Classbook;
  readonly #id: () => string;
  isErasing = $state(false);
  showsPrivate = $state(false);

  constructor(rooms: Rooms, id: () => string) {
    this.rooms = rooms;
    this.book = classbookOf(rooms.history);
    this.#id = id;
  }

  get isProjected(): boolean {
    return this.rooms.hosting.room?.host.view.setup.projector ?? false;
  }

  get isHidden(): boolean {
    return this.isProjected && !this.showsPrivate;
  }

  pupilHash(pupil: string): string {
    return `${classHash(this.#id())}/pupil/${pupil}`;
  }

  change(change: Change): Promise<void> {
    return this.book.change(this.#id(), change, Date.now());
  }

  changeInfo(changes: { name?: string; archived?: boolean }): Promise<void> {
    return this.book.changeInfo(this.#id(), changes, Date.now());
  }

  /** In this tab or another. */
  async hasOpenRoom(): Promise<boolean> {
    const room = await this.rooms.hosting.openRoom();
    return !!room && [classOf(room), room.setup.classId].includes(this.#id());
  }

  erasePerson(person: string): Promise<void> {
    const id = this.#id();
    return this.#erase(() => erasePerson(this.book, id, person, Date.now()), classHash(id));
  }

  eraseClass(): Promise<void> {
    return this.#erase(() => eraseClass(this.book, this.#id(), Date.now()), '#/classes');
  }

  async #erase(work: () => Promise<void>, next: string): Promise<void> {
    if (this.isErasing) return;
    const { hash } = location;
    this.isErasing = true;
    const isDone = await work().then(() => true, reporting('erasing'));
    if (isDone && location.hash === hash && hash !== next) location.replace(next);
    else this.isErasing = false;
  }
}

const DESK = Symbol('desk');

export function provideDesk(desk: Desk): Desk {
  return setContext(DESK, desk);
}

export function useDesk(): Desk {
  return getContext(DESK);
}
