import { nameMark, survivorOf, UNDONE, type Entry, type Roster } from './roster.ts';

/** The time during which a name was one pupil's. */
interface Holding {
  pupil: string;
  from: number;
  until: number;
}

/** Which pupils have had each name, and when. So a change to the list moves no earlier result. */
export class NameIndex {
  readonly #roster: Pick<Roster, 'pupils'>;
  readonly #holdings = new Map<string, Holding[]>();
  readonly #changes = new Set<number>();

  constructor(roster: Pick<Roster, 'pupils'>) {
    this.#roster = roster;
    for (const [id, entry] of Object.entries(roster.pupils)) this.add(id, entry);
  }

  add(id: string, { name, formerNames, since, fate, left }: Entry): void {
    if (fate.value === UNDONE) return;
    const pupil = survivorOf(this.#roster, id);
    const hold = (mark: string, from: number, until: number): void => {
      this.#holdings.set(mark, [...(this.#holdings.get(mark) ?? []), { pupil, from, until }]);
      this.#changes.add(from).add(until).add(fate.savedAt);
    };
    for (const [mark, until] of Object.entries(formerNames)) hold(mark, since, until);
    // Once a pupil has left, or was merged into another, their name may be someone else's.
    const until = pupil !== id ? fate.savedAt : left.value ? left.savedAt : Infinity;
    if (name.value) hold(nameMark(name.value), Math.max(since, name.savedAt), until);
  }

  /** The first time after `at` at which a name is taken or given up. */
  nextChange(at: number): number {
    let next = Infinity;
    for (const time of this.#changes) if (time > at && time < next) next = time;
    return next;
  }

  /** Those who had the name at any time from `start` to `end`. */
  holders(mark: string, start: number, end = Infinity): string[] {
    const holdings = this.#holdings.get(mark) ?? [];
    return holdings
      .filter(({ from, until }) => from <= end && start < until)
      .map(({ pupil }) => pupil);
  }
}
