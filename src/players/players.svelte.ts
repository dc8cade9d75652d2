import { createContext } from 'svelte';
import { required } from '../core/failures.ts';
import { nameKey } from '../core/players/names.ts';
import type { Player } from '../core/players/player.ts';
import { t } from '../i18n/common/index.ts';
import type { DeviceStorage } from '../storage/device.ts';
import { idsOf, type Entry, type PlayerList } from '../storage/player-list.ts';
import { clearFolder, openFolder, type OwnStorage } from '../storage/folder.ts';

export type { Player };

function playerOf({ id, name }: Player): Player {
  return { id, name };
}

/** Who uses this device, and which of them is playing in this tab. It needs no database. */
export class Players {
  readonly #list: PlayerList;
  readonly #storage: DeviceStorage;
  #entries = $state.raw<Entry[]>([]);
  #folder = $state('');

  constructor(storage: DeviceStorage) {
    const { slots } = (this.#storage = storage);
    this.#list = storage.players;
    this.#list.onchange = () => this.refresh();
    // A reload keeps the tab's player, and a new tab starts with the device's last.
    this.#folder = slots.text('playing', 'tab').read() ?? slots.text('playing').read() ?? '';
    this.refresh();
  }

  /** In the order that they came. There is always one. */
  get all(): Player[] {
    return this.#entries.map(playerOf);
  }

  get named(): Player[] {
    return this.all.filter(({ name }) => name !== '');
  }

  get current(): Player {
    return playerOf(this.#entryIn(this.#folder));
  }

  /** Changes only when someone else takes over: not with a new name, or a new id from an import. */
  get turn(): string {
    return this.#folder;
  }

  /** Also by the id of a player who was merged into them. */
  find(id: string): Player | undefined {
    const entry = this.#entryOf(id);
    return entry && playerOf(entry);
  }

  /** The one player of this name. Among namesakes, only `offered` can be meant. */
  called(name: string, offered?: Player): Player | undefined {
    const all = this.named.filter((each) => nameKey(each.name) === nameKey(name));
    return all.length === 1 ? all[0] : all.find(({ id }) => id === offered?.id);
  }

  idsOf({ id }: Pick<Player, 'id'>): string[] {
    return idsOf(this.#entryOf(id) ?? { id, aliases: [] });
  }

  /** What to call them on this device's screens, where namesakes have numbers. */
  labelOf({ id, name }: Player): string {
    const entry = this.#entryOf(id);
    if (!entry) return name;
    const key = nameKey(entry.name);
    const isAlone = this.#entries.every((each) => each === entry || nameKey(each.name) !== key);
    const label = entry.name || t.players.unnamed;
    return isAlone ? label : `${label} (${entry.number})`;
  }

  /**
   * The records and slots of one player. A record type that says `isPersonal` is read and saved only
   * through this, and its ids need not name the player. Backups and removal then see to it themselves.
   */
  storageOf({ id }: Player): OwnStorage {
    const { folder } = required(this.#entryOf(id), 'player');
    const isOpen = (): boolean => this.#entries.some((entry) => entry.folder === folder);
    return openFolder(this.#storage, folder, isOpen);
  }

  choose(id: string): void {
    this.#folder = this.#entryOf(id)?.folder ?? this.#folder;
    this.#storage.slots.text('playing').write(this.#folder);
    this.refresh();
  }

  /** A new person, whoever else has the name. But a device's only player takes it if they have none. */
  add(name: string): Player {
    const [first, second] = this.#list.here();
    const isFirst = first?.name === '' && !second;
    const entry = isFirst ? this.#list.name(first, name) : this.#list.add({ name });
    return playerOf(entry);
  }

  rename(id: string, name: string): void {
    const entry = this.#list.find(id);
    if (entry) this.#list.name(entry, name);
  }

  /** They go at once, and their records follow. */
  remove(id: string): Promise<void> {
    const entry = this.#list.find(id);
    if (entry) this.#list.change(entry, { name: '', state: 'leaving' });
    return this.finishRemovals();
  }

  /** Also those that a reload or failing storage cut short. */
  async finishRemovals(): Promise<void> {
    for (const entry of this.#list.entries())
      if (entry.state === 'leaving' && (await clearFolder(this.#storage, entry.folder)))
        this.#list.change(entry, { state: 'gone' });
  }

  /** Catches up with another tab. */
  refresh(): void {
    const entries = this.#list.here();
    if (JSON.stringify(entries) !== JSON.stringify(this.#entries)) this.#entries = entries;
    this.#folder = this.#entryIn(this.#folder).folder;
    this.#storage.slots.text('playing', 'tab').write(this.#folder);
  }

  #entryOf(id: string): Entry | undefined {
    return this.#entries.find((entry) => idsOf(entry).includes(id));
  }

  #entryIn(folder: string): Entry {
    const entries = this.#entries;
    return required(entries.find((entry) => entry.folder === folder) ?? entries[0], 'first player');
  }
}

export const [usePlayers, providePlayers] = createContext<Players>();

/** The storage of whoever is playing as a component starts. It stays theirs, whoever plays later. */
export function useOwnStorage(): OwnStorage {
  const players = usePlayers();
  return players.storageOf(players.current);
}
