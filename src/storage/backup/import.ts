import { canonical, isStamped, inFolder } from '../../core/record.ts';
import { parseValue } from '../../core/schema.ts';
import {
  BadBackupError,
  travelling,
  type Backup,
  type BackupContents,
  type BackupKind,
  type Line,
} from '../backup.ts';
import { deletions } from '../deletions.ts';
import type { DeviceStorage } from '../device.ts';
import type { Editor } from '../editor.ts';
import { keyOf } from '../records.ts';
import { slotsIn } from '../folder.ts';
import type { Slots } from '../slots.ts';
import { unfinishedImport } from './notes.ts';
import { arrivalsOf, welcome, type Answers, type Arrival } from './players.ts';

/** What an import does to one record. `kept` means that this device's copy is the newer one. */
export type ImportEffect = 'added' | 'updated' | 'same' | 'kept';

export interface BackupRecord {
  kind: BackupKind;
  id: string;
  value: unknown;
  /** The id that its player has in the backup. */
  player?: string;
  /** It was deleted here, and has not been brought back since. */
  isGone?: boolean;
}

export interface Changes {
  players: Arrival[];
  byCategory: Map<string, Record<ImportEffect, number>>;
  /** This device's records, as they will be. */
  updated: BackupRecord[];
  /** Records of the backup that were deleted here after it was made. */
  deletedHere: BackupRecord[];
  /** Records on this device that were deleted where the backup was made. */
  deletedThere: BackupRecord[];
}

/** By key. With no value, the record goes. */
type Writes = Map<string, { kind: BackupKind; value?: unknown }>;

function count({ byCategory }: Changes, category: string, effect: ImportEffect): void {
  const counts = byCategory.get(category) ?? { added: 0, updated: 0, same: 0, kept: 0 };
  byCategory.set(category, { ...counts, [effect]: counts[effect] + 1 });
}

/** `folders` has each of the backup's players by id, with null for one who is left out. */
function checked(
  { type, player, id, data }: Line,
  kinds: readonly BackupKind[],
  folders: ReadonlyMap<string | undefined, string | null>,
): BackupRecord[] {
  const kind = kinds.find(({ name }) => name === type);
  if (!kind) throw new BadBackupError({ cause: 'newer' });
  const whole = parseValue(kind.schema, data);
  const folder = kind.isPersonal ? folders.get(player) : '';
  if (whole === undefined || folder === undefined || kind.idPattern?.test(id) === false)
    throw new BadBackupError({ cause: 'damaged', where: `${type}/${id}` });
  const value = travelling(kind, whole);
  return value === undefined || folder === null
    ? []
    : [{ kind: inFolder(kind, folder), id, value, player }];
}

/** Works out what the device would hold with one slice of a backup merged in. */
class ImportPlan {
  /** With those of the slices before. */
  readonly changes: Changes;
  readonly writes: Writes = new Map();
  readonly #editor: Editor;
  readonly #unwritten: Writes;

  /** `unwritten` is what a preview's earlier slices would have deleted. */
  constructor(editor: Editor, before: Changes, unwritten: Writes) {
    const { byCategory, updated, deletedHere, deletedThere } = before;
    this.changes = {
      ...before,
      byCategory: new Map(byCategory),
      updated: [...updated],
      deletedHere: [...deletedHere],
      deletedThere: [...deletedThere],
    };
    this.#editor = editor;
    this.#unwritten = unwritten;
  }

  async takeDeletion(deletion: BackupRecord, kinds: readonly BackupKind[]): Promise<void> {
    await this.#offer(deletion);
    const key = deletion.id;
    const kind = kinds.find((each) => each !== deletions && key.startsWith(keyOf(each, '')));
    const value = kind && (await this.#held(kind, key));
    if (!kind || (await this.#deletedAt(key, value)) === undefined) return;
    this.writes.set(key, { kind });
    this.changes.deletedThere.push({ kind, id: key.slice(keyOf(kind, '').length), value });
  }

  async take(record: BackupRecord, undelete: boolean): Promise<void> {
    const { deletedHere } = this.changes;
    const whole = record.kind.partOf?.(record.value, record.id);
    if (whole && deletedHere.some(({ kind, id, isGone }) => isGone && keyOf(kind, id) === whole))
      return void deletedHere.push(record);
    const deletedAt = await this.#deletedAt(keyOf(record.kind, record.id), record.value);
    if (deletedAt === undefined) return this.#offer(record);
    const held = await this.#held(record.kind, keyOf(record.kind, record.id));
    if (!undelete) {
      deletedHere.push({ ...record, isGone: held === undefined });
      // One that has been brought back still takes the old copy's edits, such as an erasure.
      const value = held && record.kind.withEdits?.(held, record.value);
      if (value && canonical(value) !== canonical(held)) await this.#offer({ ...record, value });
      return;
    }
    return this.#offer({
      ...record,
      value: { ...(record.value as object), savedAt: deletedAt + 1 },
    });
  }

  /** When a record was deleted, if that outranks this copy of it. */
  async #deletedAt(key: string, value: unknown): Promise<number | undefined> {
    if (!isStamped(value)) return undefined;
    const deletion = await this.#held(deletions, keyOf(deletions, key));
    return isStamped(deletion) && deletion.savedAt >= value.savedAt ? deletion.savedAt : undefined;
  }

  async #offer({ kind, id, value: offered, player }: BackupRecord): Promise<void> {
    const key = keyOf(kind, id);
    const stored = await this.#held(kind, key);
    if (stored === undefined) {
      const deleted = this.changes.deletedThere.find(
        (each) => each.kind === kind && each.id === id,
      );
      const edited = deleted && kind.withEdits?.(offered, deleted.value);
      this.writes.set(key, { kind, value: edited ?? offered });
      return count(this.changes, kind.category, 'added');
    }
    // Far quicker than merging, and true of nearly all that a second import brings.
    if (JSON.stringify(travelling(kind, stored)) === JSON.stringify(offered))
      return count(this.changes, kind.category, 'same');
    const split = kind.split?.(stored, offered);
    const value = split ? split.main : kind.merge(stored, offered);
    const [before, after] = [canonical(stored), canonical(value)];
    if (before !== after) this.writes.set(key, { kind, value });
    if (before !== after && kind.describe) this.changes.updated.push({ kind, id, value, player });
    const unchanged = after === canonical(offered) ? 'same' : 'kept';
    count(this.changes, kind.category, before === after ? unchanged : 'updated');
    if (split)
      await this.#offer({ kind, id: `${id}-${split.spareName}`, value: split.spare, player });
  }

  async #held(kind: BackupKind, key: string): Promise<unknown> {
    const written = this.writes.get(key) ?? this.#unwritten.get(key);
    return written ? written.value : this.#editor.get(kind, key);
  }
}

/**
 * Merges a backup of today's format, a transaction a slice. One that is cut short is noted, and goes on
 * from there when it is run again. A `preview` only checks and counts, and `undelete` is an import that
 * keeps what either side deleted, and players who were removed here. A setting is taken only where this
 * device has none.
 */
export async function mergeBackup(
  storage: DeviceStorage,
  { kinds, settings, ownSettings }: BackupContents,
  backup: Backup,
  mode: 'preview' | 'import' | 'undelete' | 'preview-undelete',
  answers: Answers = {},
): Promise<Changes> {
  const { records, slots } = storage;
  const [isPreview, undelete] = [mode.startsWith('preview'), mode === 'undelete'];
  // Ends any upgrade, and brings in what a closed tab left in the journal, so that it counts as this device's.
  await records.ids(deletions);
  for (const kind of kinds)
    for (const { folder } of kind.isPersonal ? storage.players.here() : [{ folder: '' }])
      await records.unsaved(inFolder(kind, folder));
  await records.flush();
  const players = await arrivalsOf(
    storage,
    kinds,
    backup.players,
    answers,
    mode.endsWith('undelete'),
  );
  if (!isPreview) unfinishedImport(slots).write(backup.exportedAt);
  const folderFor = (arrival: Arrival): string =>
    isPreview ? (arrival.own?.folder ?? `new-${arrival.theirs.id}`) : welcome(storage, arrival);
  const folders = new Map(
    players.map((each) => [each.theirs.id, each.isLeftOut ? null : folderFor(each)]),
  );
  let changes: Changes = {
    players,
    byCategory: new Map(),
    updated: [],
    deletedHere: [],
    deletedThere: [],
  };
  const unwritten: Writes = new Map();
  for await (const lines of backup.slices) {
    const slice = lines.flatMap((line) => checked(line, kinds, folders));
    const hasDeletions = slice.some(({ kind }) => kind === deletions);
    const touched = hasDeletions ? kinds : [deletions, ...slice.map(({ kind }) => kind)];
    const plan = await records.edit(touched, async (editor) => {
      const plan = new ImportPlan(editor, changes, unwritten);
      for (const record of slice)
        if (record.kind !== deletions) await plan.take(record, undelete);
        else if (!undelete) await plan.takeDeletion(record, kinds);
      for (const [key, { kind, value }] of isPreview ? [] : plan.writes)
        await (value === undefined ? editor.delete(kind, key) : editor.put(kind, key, value));
      return plan;
    });
    changes = plan.changes;
    for (const [key, write] of isPreview ? plan.writes : [])
      if (write.kind === deletions || write.value === undefined) unwritten.set(key, write);
  }
  const takeSettings = (to: Slots, names: readonly string[], from: Backup['settings']): void => {
    for (const name of names.filter((each) => each in from)) {
      const [own, theirs] = [to.text(name).read(), from[name]];
      count(changes, 'settings', own === undefined ? 'added' : own === theirs ? 'same' : 'kept');
      if (!isPreview && own === undefined) to.text(name).write(theirs);
    }
  };
  takeSettings(slots, settings, backup.settings);
  for (const { id, settings } of backup.players) {
    const folder = folders.get(id);
    if (folder) takeSettings(slotsIn(slots, folder), ownSettings, settings);
  }
  if (!isPreview) {
    unfinishedImport(slots).write(undefined);
    records.noteProgress();
  }
  return changes;
}
