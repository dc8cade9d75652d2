import * as v from 'valibot';
import { reportFailure, required } from '../core/failures.ts';
import type { Games } from '../core/game.ts';
import { FIRST_FOLDER, inFolder, STORES, type RecordType } from '../core/record.ts';
import { parseJson } from '../core/schema.ts';
import type { Write } from '../storage/database.ts';
import { Editor } from '../storage/editor.ts';
import { keyOf } from '../storage/records.ts';
import type { Slot, Slots } from '../storage/slots.ts';
import { OldRecordSchema, splitKey, type OldRecord } from './old-record.ts';
import { OLD_JOURNALS, OLD_STORE } from './places.ts';
import { withPlayers, type castOfDevice } from './players.ts';
import { subjectOf, upgradeSubject } from './records.ts';

const SUBJECTS_AT_ONCE = 20;

/** One copy of a record: the old store's, or a journal's. */
interface Copy {
  key: string;
  slot?: Slot<string>;
}

export interface Today {
  games: Games;
  types: readonly RecordType[];
  cast: ReturnType<typeof castOfDevice>;
}

const MovesSchema = v.looseObject({ letters: v.string() });
/** A journal held only those moves of a 2048 game that the database lacked. */
const TailSchema = v.union([
  v.pipe(
    v.object({ tail: v.object({ from: v.number(), data: MovesSchema }) }),
    v.transform(({ tail }) => ({ from: tail.from, game: tail.data })),
  ),
  v.object({ from: v.number(), game: MovesSchema }),
]);

function journalled(slots: Slots): Copy[] {
  return Object.entries(OLD_JOURNALS).flatMap(([prefix, keyStart]) =>
    (['device', 'tab'] as const).flatMap((scope) =>
      slots
        .names(prefix, scope)
        .map((name) => ({ key: keyStart + name, slot: slots.text(prefix + name, scope) })),
    ),
  );
}

/** Moves the subjects of one transaction into today's stores. */
class Mover {
  readonly #editor: Editor;
  readonly #today: Today;

  constructor(editor: Editor, today: Today) {
    this.#editor = editor;
    this.#today = today;
  }

  /** `found` has what each copy held, the old store's first. */
  async move(subject: string, found: readonly (Copy & { stored: unknown })[]): Promise<void> {
    // A match is turned at once, from the latest copy of each record. Any other copy is merged in its turn.
    const latest = [...new Map(found.map((copy) => [copy.key, copy])).values()];
    const isWhole = found.some(({ slot }) => !slot);
    for (const copies of subject.startsWith('report/') ? [latest] : found.map((copy) => [copy])) {
      const wholes = await Promise.all(copies.map(({ key, stored }) => this.#whole(key, stored)));
      let turned = this.#turned(wholes, isWhole);
      if (!turned) {
        // One damaged record doesn't take the rest of its match with it.
        const sound = wholes.filter((whole) => wholes.length > 1 && this.#turned([whole], false));
        turned = this.#turned(sound, isWhole);
        for (const [place, { key, stored }] of copies.entries())
          if (!turned || !sound.includes(wholes[place])) await this.#editor.setAside(key, stored);
      }
      for (const [type, key, value] of turned ?? []) await this.#editor.merge(type, key, value);
    }
  }

  #type(name: string): RecordType {
    return required(
      this.#today.types.find((type) => type.name === name),
      `type ${name}`,
    );
  }

  async #whole(key: string, stored: unknown): Promise<unknown> {
    const { type, id } = splitKey(key);
    const tail = v.safeParse(TailSchema, stored);
    if (!tail.success) return { type, id, ...(stored as object) };
    const { from, game } = tail.output;
    const games = inFolder(this.#type('2048-game'), FIRST_FOLDER);
    const base = await this.#editor.get(games, keyOf(games, id));
    const start = v.is(MovesSchema, base) ? base.letters : '';
    const data =
      start.length < from ? null : { ...game, letters: start.slice(0, from) + game.letters };
    return { type, id, version: 1, data };
  }

  /** Undefined if any of it is damaged. */
  #turned(wholes: unknown[], isWhole: boolean): [RecordType, string, unknown][] | undefined {
    try {
      const old: OldRecord[] = v.parse(v.array(OldRecordSchema), wholes);
      const { games, cast } = this.#today;
      return upgradeSubject(old, games, isWhole).map((turned) => {
        const line = withPlayers(turned, cast);
        const type = inFolder(this.#type(line.type), cast.folderOf(line.player ?? cast.firstId));
        return [type, keyOf(type, line.id), v.parse(type.schema, line.data)];
      });
    } catch (error) {
      return void reportFailure('upgrading a record', error);
    }
  }
}

/**
 * Each transaction writes some subjects in today's shapes, and deletes them from the old store, so an
 * upgrade that is cut short goes on from there. A journal's entry goes only after it has landed.
 */
export async function upgradeDatabase(
  write: Write,
  slots: Slots,
  hasOldStore: boolean,
  today: Today,
  onprogress: (done: number, of: number) => void,
): Promise<void> {
  const stores = [...STORES, ...(hasOldStore ? [OLD_STORE] : [])];
  const keys = await write(stores, async (all) => {
    if (!hasOldStore) return [];
    await all.objectStore(OLD_STORE).delete(IDBKeyRange.bound('summary-', 'summary-\uffff'));
    return all.objectStore(OLD_STORE).getAllKeys();
  });
  const bySubject = new Map<string, Copy[]>();
  for (const copy of [...keys.map((key): Copy => ({ key: String(key) })), ...journalled(slots)]) {
    const subject = subjectOf(splitKey(copy.key));
    bySubject.set(subject, [...(bySubject.get(subject) ?? []), copy]);
  }
  const subjects = [...bySubject];
  for (let done = 0; done < subjects.length; done += SUBJECTS_AT_ONCE) {
    const batch = subjects.slice(done, done + SUBJECTS_AT_ONCE);
    await write(stores, async (all) => {
      const mover = new Mover(new Editor(all), today);
      const take = async ({ key, slot }: Copy): Promise<unknown> => {
        if (slot) return parseJson(v.unknown(), slot.read());
        const store = all.objectStore(OLD_STORE);
        return (await Promise.all([store.get(key), store.delete(key)]))[0];
      };
      for (const [subject, copies] of batch) {
        const found = await Promise.all(
          copies.map(async (copy) => ({ ...copy, stored: await take(copy) })),
        );
        // Another tab may have got there first.
        await mover.move(
          subject,
          found.filter(({ stored }) => stored !== undefined),
        );
      }
    });
    for (const { slot } of batch.flatMap(([, copies]) => copies)) slot?.write(undefined);
    onprogress(done + batch.length, subjects.length);
  }
}
