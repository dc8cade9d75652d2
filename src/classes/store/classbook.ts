import { takingTurns } from '../../core/in-turn.ts';
import { nextStamp, restamp } from '../../core/record.ts';
import {
  classIdFor,
  classRecords,
  newClass,
  type ClassInfo,
} from '../../matches/rules/class-info.ts';
import type { MatchSummary } from '../../matches/rules/summary.ts';
import type { History } from '../../matches/store/history.ts';
import { deletions } from '../../storage/deletions.ts';
import { isAbout, keyOf } from '../../storage/records.ts';
import { assignments } from '../rules/homework/assignment.ts';
import { handInActivities, type WhoAndWhen } from '../rules/homework/marked.ts';
import { addNames, type Change } from '../rules/pupils/changes.ts';
import { identify, type People, type Activity } from '../rules/pupils/people.ts';
import { EMPTY_ROSTER, rosters, unchanged, type Roster } from '../rules/pupils/roster.ts';
import { readHomework, type ClassHomework } from './homework.ts';

/** All that is known of one class. */
export interface SchoolClass {
  id: string;
  /** Undefined if there is no such class. */
  info: ClassInfo | undefined;
  roster: Roster;
  /** Oldest first. */
  matches: readonly MatchSummary[];
  homework: ClassHomework;
  people: People;
}

export function activitiesOf(
  matches: readonly MatchSummary[],
  handIns: readonly WhoAndWhen[],
): Activity[] {
  return [...matches, ...handInActivities(handIns)];
}

const books = new WeakMap<History, Classbook>();

export function classbookOf(history: History): Classbook {
  const book = books.get(history) ?? new Classbook(history);
  books.set(history, book);
  return book;
}

/** The teacher's classes. One that is open is read once, and again after a change. */
export class Classbook {
  readonly history: History;
  #opened: { id: string; reading: Promise<SchoolClass> } | undefined;
  readonly #inTurn = takingTurns();

  constructor(history: History) {
    this.history = history;
    history.watch(() => (this.#opened = undefined));
    history.records.watch((event) => {
      if ([rosters, assignments].some((type) => isAbout(event, type))) history.noteChange();
    });
  }

  watch(watcher: () => void): () => void {
    return this.history.watch(watcher);
  }

  open(id: string): Promise<SchoolClass> {
    if (this.#opened?.id !== id) this.#opened = { id, reading: this.#read(id) };
    return this.#opened.reading;
  }

  /** Gives its id. With no names, its list grows from those who play. */
  create(name: string, names: Parameters<typeof addNames>[0], now: number): Promise<string> {
    return this.#inTurn(async () => {
      const { records } = this.history;
      const id = await this.#freeId(name);
      // A list that was typed in outranks the same class grown on another device.
      const empty = {
        ...EMPTY_ROSTER,
        savedAt: now,
        grows: names.length > 0 ? { value: false, savedAt: 1 } : unchanged(true),
      };
      void records.save(classRecords, id, newClass(name, now));
      await records.save(rosters, id, addNames(names)(empty, identify(empty, []), now), 'now');
      return id;
    });
  }

  /** `others` are players whom the change may be about, and who have no results yet. */
  change(id: string, change: Change, now: number, others: readonly Activity[] = []): Promise<void> {
    return this.#inTurn(async () => {
      const opened = await this.open(id);
      if (!opened.info) return;
      const changed = change(opened.roster, withOthers(opened, others), now);
      await this.history.records.save(
        rosters,
        id,
        { ...changed, savedAt: nextStamp(changed, now) },
        'now',
      );
    });
  }

  changeInfo(
    id: string,
    changes: { name?: string; archived?: boolean },
    now: number,
  ): Promise<void> {
    return this.#inTurn(async () => {
      const info = (await this.history.classes()).get(id);
      if (!info) return;
      const { name, archived } = changes;
      await this.history.records.save(
        classRecords,
        id,
        {
          savedAt: nextStamp(info, now),
          name: name === undefined ? info.name : restamp(info.name, name, now),
          archived: archived === undefined ? info.archived : restamp(info.archived, archived, now),
        },
        'now',
      );
    });
  }

  /** Next year's 7A must not inherit from this year's, nor be erased by its deletion. */
  async #freeId(name: string): Promise<string> {
    const known = await this.history.classes();
    for (let number = 1; ; number++) {
      const id = classIdFor(name, number);
      if (!known.has(id) && !(await this.history.records.read(deletions, keyOf(classRecords, id))))
        return id;
    }
  }

  async #read(id: string): Promise<SchoolClass> {
    const { history } = this;
    const [known, roster = EMPTY_ROSTER, matches, homework] = await Promise.all([
      history.classes(),
      history.records.read(rosters, id),
      history.matches(id),
      readHomework(history.records, id),
    ]);
    const people = identify(roster, activitiesOf(matches, homework.handIns));
    return { id, info: known.get(id), roster, matches, homework, people };
  }
}

/** Who is who, with people who have no results yet. */
export function withOthers(
  { roster, matches, homework, people }: SchoolClass,
  others: readonly Activity[],
): People {
  const isKnown = others.every(({ players }) =>
    players.every((player) => people.personOf(player)?.name),
  );
  return isKnown
    ? people
    : identify(roster, [...activitiesOf(matches, homework.handIns), ...others]);
}
