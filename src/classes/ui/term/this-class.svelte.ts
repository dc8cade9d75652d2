import { createContext } from 'svelte';
import { reporting, required } from '../../../core/failures.ts';
import { language } from '../../../i18n/text.svelte.ts';
import { classOf } from '../../../room/rules/state.ts';
import { classHash } from '../../../room/ui/hashes.ts';
import type { Rooms } from '../../../room/ui/rooms.ts';
import { live } from '../../../ui/live.svelte.ts';
import type { Change } from '../../rules/pupils/changes.ts';
import { BY_NAME, inOrder } from '../../rules/term/order.ts';
import { termOf, type PupilTerm } from '../../rules/term/term.ts';
import { classbookOf, type Classbook, type SchoolClass } from '../../store/classbook.ts';
import { eraseClass, erasePerson } from '../../store/erase.ts';
import { dayOf } from './dates.ts';

/**
 * What a class's pages share: its results, the ways to change it, and whether its figures may be
 * shown. Make it while a component starts.
 */
export class ThisClass {
  readonly id: string;
  readonly rooms: Rooms;
  readonly book: Classbook;
  readonly #reading: { readonly value: SchoolClass | undefined };
  isErasing = $state(false);
  showsPrivate = $state(false);
  lastChange = $state.raw<{ news: string; undo: Change }>();
  readonly term = $derived(termOf(this.opened, dayOf));

  constructor(rooms: Rooms, id: string) {
    this.id = id;
    this.rooms = rooms;
    this.book = classbookOf(rooms.history);
    // An erasure changes every match in turn, and each change would have the class read again.
    this.#reading = live(this.book, async () => (this.isErasing ? undefined : this.book.open(id)));
  }

  /** Until it is, there is no `opened` and no `term`. */
  get isRead(): boolean {
    return !this.isErasing && !!this.#reading.value;
  }

  get opened(): SchoolClass {
    return required(this.#reading.value, 'class');
  }

  get name(): string {
    return this.opened.info?.name.value ?? '';
  }

  get isArchived(): boolean {
    return this.opened.info?.archived.value ?? false;
  }

  get isProjected(): boolean {
    return this.rooms.hosting.room?.host.view.setup.projector ?? false;
  }

  get isHidden(): boolean {
    return this.isProjected && !this.showsPrivate;
  }

  pupilHash(pupil: string): string {
    return `${classHash(this.id)}/pupil/${pupil}`;
  }

  /** By name, and then those who have left, whose work may still come in. */
  get everyone(): PupilTerm[] {
    return [this.term.pupils, this.term.former].flatMap((own) => inOrder(own, BY_NAME, language()));
  }

  /** For a list to pick from. */
  optionsBesides(pupil: string): { value: string; text: string }[] {
    return this.everyone.flatMap(({ id, label }) =>
      id === pupil ? [] : { value: id, text: label },
    );
  }

  /** With `news`, the page shows that and offers to undo it. */
  async change(change: Change, news?: string): Promise<void> {
    const undo = await this.book.change(this.id, change, Date.now());
    if (undo && news) this.lastChange = { news, undo };
  }

  undo(): void {
    if (this.lastChange) void this.change(this.lastChange.undo);
    this.lastChange = undefined;
  }

  changeInfo(changes: { name?: string; archived?: boolean }): Promise<void> {
    return this.book.changeInfo(this.opened.id, changes, Date.now());
  }

  /** In this tab or another. */
  async hasOpenRoom(): Promise<boolean> {
    const room = await this.rooms.hosting.openRoom();
    return !!room && [classOf(room), room.setup.classId].some((id) => this.opened.ids.includes(id));
  }

  erasePerson(person: string): Promise<void> {
    const { id } = this;
    return this.#erase(() => erasePerson(this.book, id, person, Date.now()), classHash(id));
  }

  eraseClass(): Promise<void> {
    return this.#erase(() => eraseClass(this.book, this.id, Date.now()), '#/classes');
  }

  async #erase(work: () => Promise<void>, next: string): Promise<void> {
    if (this.isErasing) return;
    const { hash } = location;
    [this.isErasing, this.lastChange] = [true, undefined];
    const isDone = await work().then(() => true, reporting('erasing'));
    if (isDone && location.hash === hash && hash !== next) location.replace(next);
    else this.isErasing = false;
  }
}

export const [useThisClass, provideThisClass] = createContext<ThisClass>();
