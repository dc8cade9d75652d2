import { openDB, type IDBPDatabase, type IDBPObjectStore, type IDBPTransaction } from 'idb';
import { reportFailure, reporting } from '../core/failures.ts';
import { FORMAT, STORES, type StoreName } from '../core/record.ts';

/** Counted in steps, so that the time for which this tab was itself frozen counts as one. */
const PATIENCE_STEPS = 4;
const STEP_MS = 500;

export type Transaction<Mode extends IDBTransactionMode = 'readwrite'> = IDBPTransaction<
  unknown,
  string[],
  Mode
>;
export type Store = IDBPObjectStore<unknown, string[], string, 'readonly'>;
type Work<Result, Mode extends IDBTransactionMode> = (
  transaction: Transaction<Mode>,
) => Promise<Result>;
export type Write = <Result>(stores: string[], work: Work<Result, 'readwrite'>) => Promise<Result>;

/**
 * `busy` is another tab that holds the database, `outdated` a later release that has taken it over, and
 * `cramped` an upgrade that has no space to finish.
 */
export type Trouble = 'failing' | 'busy' | 'outdated' | 'cramped';

export class StorageError extends Error {
  readonly trouble: Trouble;

  constructor(trouble: Trouble) {
    super(`The database is ${trouble}.`);
    this.trouble = trouble;
  }
}

export function troubleOf(error: unknown): Trouble {
  if (error instanceof StorageError) return error.trouble;
  return error instanceof DOMException && error.name === 'VersionError' ? 'outdated' : 'failing';
}

/** Brings in what an earlier release stored. `has` says whether a store is there, with anything in it. */
export type Upgrade = (write: Write, has: (store: string) => Promise<boolean>) => Promise<void>;

function createStores(database: IDBPDatabase): void {
  for (const name of STORES.filter((each) => !database.objectStoreNames.contains(each))) {
    const store = database.createObjectStore(name, { autoIncrement: name === 'set-aside' });
    if (name !== 'match-summaries') continue;
    store.createIndex('class', 'classId');
    store.createIndex('class-and-report', ['classId', 'reportedAt']);
    store.createIndex('report', 'reportedAt');
  }
}

/** A connection to IndexedDB that is opened when needed, and again when it is lost. */
export class Database {
  /** It has become usable again, or never will be. */
  onchange = (): void => undefined;
  readonly #name: string;
  readonly #upgrade: Upgrade | undefined;
  #connection: Promise<IDBPDatabase> | null = null;
  #upgrading: Promise<void> | null = null;
  /** While it is set, every call fails at once. */
  #trouble: Trouble | null = null;

  constructor(name: string, upgrade?: Upgrade) {
    this.#name = name;
    this.#upgrade = upgrade;
  }

  read<Result>(stores: StoreName[], work: Work<Result, 'readonly'>): Promise<Result> {
    return this.#twice(() => this.#transact('readonly', stores, work));
  }

  /** All or nothing. */
  write<Result>(stores: StoreName[], work: Work<Result, 'readwrite'>): Promise<Result> {
    return this.#twice(() => this.#transact('readwrite', stores, work));
  }

  /** The second try is on a new connection: a phone closes the old one when it sleeps. */
  async #twice<Result>(attempt: () => Promise<Result>): Promise<Result> {
    try {
      await this.#upgraded();
      return await attempt();
    } catch (error) {
      if (!(error instanceof DOMException)) throw error;
      reportFailure('using the database', error);
      this.#disconnect();
      await this.#upgraded();
      return attempt();
    }
  }

  async #upgraded(): Promise<void> {
    const write: Write = (stores, work) => this.#transact('readwrite', stores, work);
    const has = async (store: string): Promise<boolean> =>
      (await this.#connect()).objectStoreNames.contains(store) &&
      this.#transact(
        'readonly',
        [store],
        async (all) => !!(await all.objectStore(store).openKeyCursor()),
      );
    try {
      await (this.#upgrading ??= this.#upgrade?.(write, has) ?? null);
    } catch (error) {
      this.#upgrading = null;
      const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
      throw isFull ? new StorageError('cramped') : error;
    }
  }

  async #transact<Result, Mode extends IDBTransactionMode>(
    mode: Mode,
    stores: string[],
    work: Work<Result, Mode>,
  ): Promise<Result> {
    const transaction = (await this.#connect()).transaction(stores, mode);
    const started = transaction.objectStore(stores[0] ?? '').getKey('');
    const working = work(transaction).catch((error: unknown) => {
      if (!transaction.error) transaction.abort();
      throw error;
    });
    const [result] = await Promise.all([working, transaction.done, this.#patiently(started)]);
    return result;
  }

  async #connect(): Promise<IDBPDatabase> {
    if (this.#trouble) throw new StorageError(this.#trouble);
    this.#connection ??= openDB(this.#name, FORMAT, {
      upgrade: createStores,
      blocking: () => {
        this.#trouble = 'outdated';
        this.#disconnect();
        this.onchange();
      },
      terminated: () => this.#disconnect(),
    });
    return this.#patiently(this.#connection);
  }

  /** A frozen tab keeps its hold on the database for as long as it is frozen, and play must go on. */
  async #patiently<Value>(waiting: Promise<Value>): Promise<Value> {
    const over = Promise.allSettled([waiting]);
    for (let step = 0; step < PATIENCE_STEPS; step++) {
      const pause = new Promise<void>((resolve) => setTimeout(resolve, STEP_MS));
      if (await Promise.race([over, pause])) return waiting;
    }
    void over.then(() => {
      if (this.#trouble !== 'busy') return;
      this.#trouble = null;
      this.onchange();
    });
    throw new StorageError((this.#trouble ??= 'busy'));
  }

  #disconnect(): void {
    this.#connection?.then((database) => database.close(), reporting('opening the database'));
    this.#connection = null;
  }
}
