import { openDB, type IDBPDatabase, type IDBPTransaction } from 'idb';
import * as v from 'valibot';
import { currentVersion, type RecordType } from '../core/record.ts';
import { integer, parseValue } from '../core/schema.ts';

const STORES: ['records', 'set-aside'] = ['records', 'set-aside'];
/** A blocked or wedged database may never answer, and play must go on. */
const PATIENCE_MS = 2_500;

export type Transaction = IDBPTransaction<unknown, typeof STORES, 'readwrite'>;

export const EnvelopeSchema = v.object({ version: integer(1), data: v.unknown() });
export type Envelope = v.InferOutput<typeof EnvelopeSchema>;

export function wrap(type: RecordType, data: unknown): Envelope {
  return { version: currentVersion(type), data };
}

/** Migrates and checks a stored record. Undefined when it is damaged, or from a later release. */
export function unwrap<Value>(type: RecordType<Value>, stored: unknown): Value | undefined {
  const envelope = parseValue(EnvelopeSchema, stored);
  if (!envelope || envelope.version > currentVersion(type)) return undefined;
  try {
    const steps = type.migrations.slice(envelope.version - 1);
    return parseValue(
      type.schema,
      steps.reduce((data, step) => step(data), envelope.data),
    );
  } catch {
    return undefined;
  }
}

let connection: Promise<IDBPDatabase> | null = null;

function disconnect(): void {
  connection?.then(
    (database) => database.close(),
    () => undefined,
  );
  connection = null;
}

async function transactOnce<Result>(
  work: (transaction: Transaction) => Promise<Result>,
): Promise<Result> {
  connection ??= openDB('twofour', 1, {
    upgrade(database) {
      database.createObjectStore('records');
      database.createObjectStore('set-aside', { autoIncrement: true });
    },
    blocking: disconnect,
    terminated: disconnect,
  });
  let timer: ReturnType<typeof setTimeout> | undefined;
  const tooSlow = new Promise<never>(
    (_, reject) => (timer = setTimeout(reject, PATIENCE_MS, 'slow')),
  );
  const database = await Promise.race([connection, tooSlow]).finally(() => clearTimeout(timer));
  const transaction = database.transaction(STORES, 'readwrite');
  const working = work(transaction).catch((error: unknown) => {
    transaction.abort();
    throw error;
  });
  return (await Promise.all([working, transaction.done]))[0];
}

/** All or nothing. Tries once more on a new connection: a phone closes the old one when it sleeps. */
export function transact<Result>(
  work: (transaction: Transaction) => Promise<Result>,
): Promise<Result> {
  return transactOnce(work).catch((error: unknown) => {
    if (error === 'slow') throw new Error('The database does not answer.');
    disconnect();
    return transactOnce(work);
  });
}
