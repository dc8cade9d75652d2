import { fingerprint } from '../../../core/random.ts';
import { listedAs, type Player } from '../../../matches/rules/player.ts';
import { NameIndex } from './name-index.ts';
import { knownAt, resultKey, type Gathering, type Result } from './results.ts';
import {
  isDeleted,
  newEntry,
  SELF_NAMED,
  survivorOf,
  UNDONE,
  UNSAID,
  type Entry,
  type Roster,
} from './roster.ts';

/** The pupils whom a result may belong to. It is certain when there is exactly one. */
export interface Finding {
  result: Result;
  among: readonly string[];
  /** Only a name says so. */
  isByName?: boolean;
}

/** A pupil who came onto the list by playing has an id from that player's, so two computers agree on it. */
function grownId({ id }: Player): string {
  return SELF_NAMED + id;
}

/** The name that the host gave comes before the typed one. */
function marksOf({ keys, oldMark }: Player): string[] {
  const [known = '', ...typed] = keys.map(fingerprint).reverse();
  return [...new Set([known, oldMark ?? known, ...typed])];
}

/**
 * Goes through a class's results, oldest first. One goes to a pupil when the teacher has said so, or
 * when its name can mean only that pupil. A device or a nickname never decides.
 */
export class Recogniser {
  /** With those who are on the list only by having played. */
  readonly pupils: Record<string, Entry>;
  readonly #roster: Roster;
  readonly #names: NameIndex;
  /** By player, then by name: whom it has meant. It still does after that pupil is renamed. */
  readonly #meant = new Map<string, Map<string, string>>();
  /** By pupil and device: the first player there who was that pupil. */
  readonly #firstOnDevice = new Map<string, string>();
  /** By device: its last player among the old results. */
  readonly #oldDevices = new Map<string, string>();
  /** A career has tens of thousands of results, and most are like their player's last, `until` the list changes. */
  readonly #settled = new Map<Player, Finding & { until: number }>();
  /** The matches and hand-ins in which the teacher has given a result away. */
  readonly #withGiven: Set<string | undefined>;

  constructor(roster: Roster, pupils = roster.pupils) {
    this.#roster = roster;
    this.pupils = { ...pupils };
    this.#names = new NameIndex(this);
    this.#withGiven = new Set(Object.keys(roster.given).map((key) => key.split(' ')[0]));
  }

  meet(gathering: Gathering): Finding[] {
    const isPlain =
      gathering[0]?.receivedAt === undefined && !this.#withGiven.has(gathering[0]?.within);
    const fresh = new Set<Finding>();
    /** By pupil: their one player here, or null if there are several. */
    const players = new Map<string | undefined, string | null>();
    const findings = gathering.map((result): Finding => {
      const last = isPlain ? this.#settled.get(result.player) : undefined;
      const isSame = last && result.at < last.until;
      const finding = isSame
        ? { result, among: last.among, isByName: last.isByName }
        : this.#find(result, gathering);
      if (!isSame) fresh.add(finding);
      const { among } = finding;
      if (among.length === 1)
        players.set(
          among[0],
          players.has(among[0]) && players.get(among[0]) !== result.player.id
            ? null
            : result.player.id,
        );
      return finding;
    });
    for (const finding of findings) {
      const pupil = finding.among[0];
      if (!pupil || finding.among.length > 1) continue;
      const isClash = players.get(pupil) === null;
      if (!isClash && !fresh.has(finding)) continue;
      if (this.#isDoubted(finding, pupil, isClash)) finding.among = [];
      else this.#settle(finding, pupil, isPlain);
    }
    return findings;
  }

  /** Two players in one match are two children. A listed name on two hand-ins is a second go. */
  #isDoubted({ result, isByName }: Finding, pupil: string, isClash: boolean): boolean {
    const isDoubted = this.#isSelfNamed(pupil)
      ? this.#isSecondOnDevice(pupil, result.player) || isClash
      : isClash && result.receivedAt === undefined;
    return !!isByName && isDoubted;
  }

  #settle(finding: Finding, pupil: string, isPlain: boolean): void {
    const { player, at } = finding.result;
    if (finding.isByName) this.#meant.get(player.id)?.set(player.name, pupil);
    if (isPlain) this.#settled.set(player, { ...finding, until: this.#names.nextChange(at) });
  }

  /** Their name is only what a player typed, and may be a classmate's too. */
  #isSelfNamed(pupil: string): boolean {
    return pupil.startsWith(SELF_NAMED) && this.pupils[pupil]?.name.savedAt === 0;
  }

  /** They saw that pupil's button, and pressed "Someone else". */
  #isSecondOnDevice(pupil: string, { id, device }: Player): boolean {
    if (!device) return false;
    const first = this.#firstOnDevice.get(`${pupil} ${device}`) ?? id;
    this.#firstOnDevice.set(`${pupil} ${device}`, first);
    return first !== id;
  }

  #find(result: Result, gathering: Gathering): Finding {
    const { player } = result;
    const isNew = !this.#meant.has(player.id);
    if (isNew) this.#meant.set(player.id, new Map());
    const said = this.#said(result);
    const finding: Finding = said ? { result, among: said } : this.#byName(result);
    if (!said && finding.among.length === 0 && isNew && this.#mayGrow(player, gathering)) {
      const entry = (this.pupils[grownId(player)] = newEntry(player.name, knownAt(result)));
      this.#names.add(grownId(player), entry);
      this.#settled.clear();
      return this.#find(result, gathering);
    }
    if (player.oldMark && player.device && finding.among.length === 1)
      this.#oldDevices.set(player.device, player.id);
    return finding;
  }

  #said(result: Result): string[] | undefined {
    const { given, links } = this.#roster;
    for (const said of [given[resultKey(result)], links[result.player.id]]) {
      if (said?.value === null) return [];
      const pupil = said && said.value !== UNSAID && this.#present(said.value, result);
      if (pupil) return [pupil];
    }
    const listed = listedAs(result.player);
    const picked = this.#present(listed, result);
    // One who was picked from another class's list is not their namesake here.
    return listed ? [picked ?? []].flat() : undefined;
  }

  #byName(result: Result): Finding {
    const { player, at, setAt = at } = result;
    const holders = (end?: number): string[] =>
      marksOf(player)
        .map((mark) =>
          this.#names.holders(mark, setAt, end).filter((id) => this.#present(id, result)),
        )
        .find(({ length }) => length) ?? [];
    const founded = this.#present(grownId(player), result);
    const meant = this.#present(this.#meant.get(player.id)?.get(player.name), result);
    const then = [...holders(knownAt(result)), founded, meant].filter((id) => id !== undefined);
    // A list may be typed in, or put right, after the lesson.
    return { result, among: [...new Set(then.length > 0 ? then : holders())], isByName: !founded };
  }

  /** Whoever plays after a pupil was deleted is not that pupil. */
  #present(id: string | undefined, { at }: Result): string | undefined {
    const own = id === undefined ? undefined : this.pupils[id];
    if (!id || !own || own.fate.value === UNDONE) return undefined;
    const pupil = survivorOf(this, id);
    const entry = this.pupils[pupil];
    return isDeleted(entry) && at >= (entry?.fate.savedAt ?? 0) ? undefined : pupil;
  }

  #mayGrow(player: Player, gathering: Gathering): boolean {
    // Before devices had players, a new name on a pupil's device may have been their nickname.
    const owner = player.oldMark && this.#oldDevices.get(player.device ?? '');
    const mayBeOwner = owner && !gathering.some((other) => other.player.id === owner);
    return (
      this.#roster.grows.value && !player.isHost && !mayBeOwner && !this.pupils[grownId(player)]
    );
  }
}
