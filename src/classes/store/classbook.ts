import { takingTurns } from '../../core/in-turn.ts';
import { secureRandom } from '../../core/random.ts';
import { restamp } from '../../core/record.ts';
import {
  classRecords,
  newClass,
  newClassId,
  type ClassInfo,
} from '../../matches/rules/class-info.ts';
import type { MatchSummary } from '../../matches/rules/summary.ts';
import type { History } from '../../matches/store/history.ts';
import { isAbout } from '../../storage/records.ts';
import { groupBy } from '../rules/group-by.ts';
import { assignments, type ReceivedHandIn } from '../rules/homework/assignment.ts';
import { addNames, type Change } from '../rules/pupils/changes.ts';
import { undo } from '../rules/pupils/linking.ts';
import { identify, type People } from '../rules/pupils/people.ts';
import { gatheringOf, type Gathering } from '../rules/pupils/results.ts';
import { EMPTY_ROSTER, rosters, unchanged, type Roster } from '../rules/pupils/roster.ts';
import { readHomework, type ClassHomework } from './homework.ts';

/** All that is known of one class. */
export interface SchoolClass {
  id: string;
  /** With those of any classes that were merged into it. */
  ids: readonly string[];
  /** Undefined if there is no such class. */
  info: ClassInfo | undefined;
  roster: Roster;
  /** Oldest first. */
  matches: readonly MatchSummary[];
  homework: ClassHomework;
  people: People;
  /** The classes that its pupils were in before. */
  earlier?: readonly SchoolClass[];
}

export function gatheringsOf(
  matches: readonly MatchSummary[],
  handIns: readonly ReceivedHandIn[],
): Gathering[] {
  return [
    ...matches.map(({ id, at, players }) => gatheringOf(id, at, players)),
    ...groupBy(handIns, ({ homework }) => homework).values(),
  ];
}

/** Who is who, with those who are sitting in the class's room. */
export function withRoom(
  { roster, matches, homework, people }: SchoolClass,
  room: Gathering,
): People {
  if (room.length === 0) return people;
  return identify(roster, [...gatheringsOf(matches, homework.handIns), room]);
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

  /** By any of its ids. */
  open(id: string): Promise<SchoolClass> {
    if (this.#opened?.id !== id) this.#opened = { id, reading: this.#readWithEarlier(id) };
    return this.#opened.reading;
  }

  /** Gives its id. With no names, its list grows from those who play. */
  async create(name: string, names: Parameters<typeof addNames>[0], now: number): Promise<string> {
    const { records } = this.history;
    const id = newClassId(secureRandom);
    const empty = { ...EMPTY_ROSTER, savedAt: now, grows: unchanged(names.length === 0) };
    const roster = addNames(names, secureRandom)(empty, identify(empty, []), now);
    void records.save(classRecords, id, newClass(name, now));
    await records.save(rosters, id, roster, 'now');
    return id;
  }

  /** Gives the change that takes it back. It may be about someone in the `room` who has no results yet. */
  change(
    id: string,
    change: Change,
    now: number,
    room: Gathering = [],
  ): Promise<Change | undefined> {
    return this.#inTurn(async () => {
      const opened = await this.open(id);
      if (!opened.info) return undefined;
      const people = withRoom(opened, room);
      const changed = change(opened.roster, people, now);
      await this.#saveRoster(opened.ids, changed);
      return undo(opened.roster, people, changed);
    });
  }

  changeInfo(
    id: string,
    changes: { name?: string; archived?: boolean; mergedInto?: string },
    now: number,
  ): Promise<void> {
    return this.#inTurn(async () => {
      const info = (await this.history.classes()).get(id);
      if (!info) return;
      const { name, archived, mergedInto } = changes;
      const changed = {
        ...info,
        ...(name !== undefined && { name: restamp(info.name, name, now) }),
        ...(archived !== undefined && { archived: restamp(info.archived, archived, now) }),
        ...(mergedInto && { mergedInto }),
      };
      await this.history.records.save(classRecords, id, changed, 'now');
    });
  }

  /** In a merged class each pupil stays on the list that they came from, so erasing either takes its own names. */
  async #saveRoster([id = '', ...merged]: readonly string[], roster: Roster): Promise<void> {
    const { records } = this.history;
    const stored = await Promise.all([id, ...merged].map((each) => records.read(rosters, each)));
    const isOn = (place: number, pupil: string): boolean => !!stored[place]?.pupils[pupil];
    const saves = [id, ...merged].map((each, place) => {
      const own = Object.entries(roster.pupils).filter(
        ([pupil]) =>
          isOn(place, pupil) || (place === 0 && !stored.some((_, other) => isOn(other, pupil))),
      );
      const base = place === 0 ? roster : stored[place];
      return (
        base && records.save(rosters, each, { ...base, pupils: Object.fromEntries(own) }, 'now')
      );
    });
    await Promise.all(saves);
  }

  async #readWithEarlier(id: string): Promise<SchoolClass> {
    const opened = await this.#read(id);
    const from = new Set(Object.values(opened.roster.pupils).flatMap((entry) => entry.from));
    const earlier: SchoolClass[] = [];
    for (const each of from)
      if (![opened, ...earlier].some(({ ids }) => ids.includes(each)))
        earlier.push(await this.#read(each));
    return { ...opened, earlier };
  }

  async #read(asked: string): Promise<SchoolClass> {
    const { history } = this;
    const ids = await history.idsOf(asked);
    const [id] = ids;
    const [known, [own = EMPTY_ROSTER, ...others], matches, homework] = await Promise.all([
      history.classes(),
      Promise.all(ids.map((each) => history.records.read(rosters, each))),
      history.matches(id),
      readHomework(history.records, ids),
    ]);
    const { pupils, links, given } = others.reduce<Roster>(
      (all, other) => (other ? rosters.merge(all, other) : all),
      own,
    );
    const roster = { ...own, pupils, links, given };
    const people = identify(roster, gatheringsOf(matches, homework.handIns));
    return { id, ids, info: known.get(id), roster, matches, homework, people };
  }
}
