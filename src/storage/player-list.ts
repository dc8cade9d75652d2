import * as v from 'valibot';
import { nameKey } from '../core/players/names.ts';
import { PlayerIdSchema } from '../core/players/player.ts';
import { randomText, secureRandom } from '../core/random.ts';
import { FIRST_FOLDER, nextStamp } from '../core/record.ts';
import { CountSchema, OrdinalSchema, parseJson } from '../core/schema.ts';
import type { Slots } from './slots.ts';

const PREFIX = 'player/';

export const EntrySchema = v.object({
  id: PlayerIdSchema,
  name: v.string(),
  namedAt: CountSchema,
  /** The ids of players who turned out to be this one. */
  aliases: v.array(PlayerIdSchema),
  /** Where their records lie on this device. It stays when an import changes their id. */
  folder: v.string(),
  /** Tells namesakes apart, and stays when one of them goes. */
  number: OrdinalSchema,
  /** The order in which they came. */
  place: CountSchema,
  savedAt: CountSchema,
  /** A removed player leaves only their ids, so that a backup can't bring them back unasked. */
  state: v.picklist(['here', 'leaving', 'gone']),
});
export type Entry = v.InferOutput<typeof EntrySchema>;

export function idsOf({ id, aliases }: Pick<Entry, 'id' | 'aliases'>): string[] {
  return [id, ...aliases];
}

/** Of a key in web storage. */
export function isPlayerKey(key: string | null): boolean {
  return !!key?.includes(`:${PREFIX}`);
}

function newId(): string {
  return randomText(8, secureRandom);
}

/** The device's players, a slot each, so that two tabs never write over each other's. */
export class PlayerList {
  /** This tab has changed a player. */
  onchange = (): void => undefined;
  readonly #slots: Slots;
  /** By folder. Where storage is blocked, this is all there is. */
  readonly #known = new Map<string, Entry>();

  constructor(slots: Slots) {
    this.#slots = slots;
  }

  /** With those who were removed. */
  entries(): Entry[] {
    const folders = [...this.#slots.names(PREFIX), ...this.#slots.names(PREFIX, 'tab')];
    for (const folder of folders) {
      const stored = parseJson(EntrySchema, this.#slots.sturdy(PREFIX + folder).read());
      const known = this.#known.get(folder);
      if (stored && stored.savedAt >= (known?.savedAt ?? 0)) this.#known.set(folder, stored);
      // A damaged slot costs a name, and no games.
      else this.#write(known ?? this.#blank(folder));
    }
    if (![...this.#known.values()].some(({ state }) => state === 'here'))
      this.#write(this.#blank(this.#known.size === 0 ? FIRST_FOLDER : newId()));
    return [...this.#known.values()].sort(
      (a, b) => a.place - b.place || (a.folder < b.folder ? -1 : 1),
    );
  }

  /** In the order that they came. There is always one. */
  here(): Entry[] {
    return this.entries().filter(({ state }) => state === 'here');
  }

  find(id: string): Entry | undefined {
    return this.here().find((entry) => idsOf(entry).includes(id));
  }

  add(player: Partial<Entry>): Entry {
    this.entries();
    return this.change(this.#blank(newId()), player);
  }

  change(before: Entry, changes: Partial<Entry>): Entry {
    const savedAt = nextStamp(before, Date.now());
    const { name = before.name } = changes;
    const namedAt = name === before.name ? before.namedAt : Math.max(savedAt, before.namedAt + 1);
    const entry = { ...before, savedAt, namedAt, ...changes };
    const taken = this.here()
      .filter((other) => other.folder !== entry.folder && nameKey(other.name) === nameKey(name))
      .map(({ number }) => number);
    const isRenamed = nameKey(name) !== nameKey(before.name) && !changes.number;
    if (isRenamed || taken.includes(entry.number)) entry.number = Math.max(0, ...taken) + 1;
    this.#write(entry);
    this.onchange();
    return entry;
  }

  /** A backup may have put a player with no name on two devices, where two people could each take them. */
  name(before: Entry, name: string): Entry {
    return this.change(before, before.name ? { name } : { name, id: newId(), aliases: [] });
  }

  #blank(folder: string): Entry {
    const place = Math.max(-1, ...[...this.#known.values()].map(({ place }) => place)) + 1;
    return {
      id: newId(),
      name: '',
      namedAt: 0,
      aliases: [],
      folder,
      number: 1,
      place,
      savedAt: 0,
      state: 'here',
    };
  }

  #write(entry: Entry): void {
    this.#known.set(entry.folder, entry);
    this.#slots.sturdy(PREFIX + entry.folder).write(JSON.stringify(entry));
  }
}
