import { HOST_DEVICE, type Player } from '../../../matches/rules/player.ts';
import { NameIndex } from './name-index.ts';
import {
  freePupilId,
  isDeleted,
  nameMark,
  newEntry,
  survivorOf,
  type Entry,
  type Roster,
} from './roster.ts';

/** One name on one device, over all the times that it was seen. */
export interface Visitor {
  identity: string;
  /** As first seen. */
  player: Player;
  lastAt: number;
}

/** `among` holds the namesakes that a stranger may be one of. */
export type Finding = { pupil: string; isGuess?: boolean } | { pupil?: undefined; among: string[] };

/** What a room adds to a name that is taken. */
const NUMBER = / ([2-9]|[1-9]\d)$/;

/** Goes through a class's history once, in order, and decides who each visitor is when they first come. */
export class Recogniser {
  readonly findings = new Map<Visitor, Finding>();
  /** Pupils who are on the list only by having played. */
  readonly grown = new Map<string, Entry>();
  readonly #roster: Roster;
  readonly #names: NameIndex;
  /** By device: the pupils who have used it, each with the name that they first used. */
  readonly #owners = new Map<string, Map<string, string>>();
  readonly #seen = new Set<string>();
  readonly #doubted: Set<Visitor>;

  /** The `doubted` are not taken for their device's owner. Those whom history contradicts are added. */
  constructor(roster: Roster, doubted: Set<Visitor>) {
    this.#roster = roster;
    this.#names = new NameIndex(roster);
    this.#doubted = doubted;
  }

  /** These were there together, and so are different people. */
  meet(visitors: readonly Visitor[], at: number): void {
    const present = new Set<string>();
    const steps = [
      this.#known,
      this.#linked,
      this.#onOwnDevice,
      this.#byName,
      this.#amongNamesakes,
      this.#byDevice,
      this.#asNewcomer,
    ];
    let open = visitors;
    for (const step of steps)
      open = open.filter((visitor) => {
        const finding = step.call(this, visitor, at, present);
        if (finding && !this.findings.has(visitor)) this.#note(visitor, finding);
        if (finding?.pupil) present.add(finding.pupil);
        return !finding;
      });
    if (present.size < visitors.length) this.#doubtDoubles(visitors);
  }

  /** A shared device says nothing of who holds it, and nor does one with a classmate's name typed on it. */
  finish(): void {
    for (const [visitor, finding] of this.findings) {
      const { device, name } = visitor.player;
      if (!finding.pupil || !finding.isGuess) continue;
      const holders = this.#names.holders(nameMark(name), Infinity);
      if (this.#owners.get(device)?.size !== 1 || holders.some((id) => id !== finding.pupil))
        this.#doubted.add(visitor);
    }
  }

  #doubtDoubles(visitors: readonly Visitor[]): void {
    for (const visitor of visitors) {
      const own = this.findings.get(visitor);
      if (!own?.pupil || !own.isGuess) continue;
      if (
        visitors.some((other) => other !== visitor && this.findings.get(other)?.pupil === own.pupil)
      )
        this.#doubted.add(visitor);
    }
  }

  #note(visitor: Visitor, finding: Finding): void {
    this.findings.set(visitor, finding);
    const { device, name, keys } = visitor.player;
    const { pupil } = finding;
    if (!pupil || finding.isGuess || isDeleted(this.#roster.pupils[pupil])) return;
    this.#seen.add(pupil);
    if (device && device !== HOST_DEVICE)
      this.#owners.set(device, new Map([[pupil, name], ...(this.#owners.get(device) ?? [])]));
    // "Amy 2" is whichever Amy came second that day.
    for (const mark of keys.filter((key) => this.#stemOf(key) === nameMark(key)).map(nameMark))
      if (this.#names.learn(mark, pupil)) this.grown.get(pupil)?.otherNames.push(mark);
  }

  #stemOf(name: string): string {
    const stem = nameMark(name.replace(NUMBER, ''));
    return this.#names.has(stem) ? stem : nameMark(name);
  }

  #known(visitor: Visitor): Finding | undefined {
    return this.findings.get(visitor);
  }

  #linked({ identity, player, lastAt }: Visitor): Finding | undefined {
    const link = this.#roster.links[identity]?.value;
    if (link === null) return { among: [] };
    const linked = link && survivorOf(this.#roster, link);
    const entry = linked ? this.#roster.pupils[linked] : undefined;
    // Whoever has played since a pupil was deleted starts afresh.
    if (linked && entry && (!isDeleted(entry) || lastAt <= entry.fate.savedAt))
      return { pupil: linked };
    const deleted = this.#names.deletedHolder(nameMark(player.name), lastAt);
    return deleted ? { pupil: deleted } : undefined;
  }

  #onOwnDevice({ player }: Visitor, _: number, present: ReadonlySet<string>): Finding | undefined {
    const stem = this.#stemOf(player.name);
    const [pupil] =
      [...(this.#owners.get(player.device) ?? [])].find(
        ([id, name]) => !present.has(id) && this.#stemOf(name) === stem,
      ) ?? [];
    return pupil ? { pupil } : undefined;
  }

  /** The name that the host gave comes first. The typed one may be why it had to give another. */
  #byName({ player }: Visitor, at: number, present: ReadonlySet<string>): Finding | undefined {
    const [pupil, namesake] = this.#names.holders(nameMark(player.name), at);
    if (pupil) return namesake ? undefined : { pupil };
    const typed = this.#names.holders(nameMark(player.keys[0] ?? ''), at);
    return typed[0] && typed.length === 1 && !present.has(typed[0])
      ? { pupil: typed[0] }
      : undefined;
  }

  /** A new device could be any namesake who isn't there. Those who have never played are all alike. */
  #amongNamesakes(
    { player }: Visitor,
    at: number,
    present: ReadonlySet<string>,
  ): Finding | undefined {
    const among = this.#names.holders(this.#stemOf(player.name), at);
    if (among.length < 2) return undefined;
    const absent = among.filter((id) => !present.has(id));
    const isClear = absent.length === 1 || !absent.some((id) => this.#seen.has(id));
    return absent[0] && isClear ? { pupil: absent[0] } : { among };
  }

  #byDevice(visitor: Visitor, _: number, present: ReadonlySet<string>): Finding | undefined {
    const [pupil, sharer] = this.#owners.get(visitor.player.device)?.keys() ?? [];
    if (!pupil || sharer || present.has(pupil) || this.#doubted.has(visitor)) return undefined;
    // "Tom" on Amy Lee's device is more likely her brother, Tom Lee.
    return this.#names.isPartOfAnother(nameMark(visitor.player.name), pupil)
      ? undefined
      : { pupil, isGuess: true };
  }

  #asNewcomer({ player }: Visitor, at: number): Finding {
    const { grows, pupils } = this.#roster;
    if (!grows.value || player.device === HOST_DEVICE) return { among: [] };
    const pupil = freePupilId(player.name, (id) => id in pupils || this.grown.has(id));
    this.grown.set(pupil, newEntry(player.name, at));
    this.#names.learn(nameMark(player.name), pupil);
    return { pupil };
  }
}
