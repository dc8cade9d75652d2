import type { Schema } from './schema.ts';

/** How a feature describes one kind of stored record. Storage itself knows no game. */
export interface RecordType<Value = unknown> {
  name: string;
  schema: Schema<Value>;
  /** Step n turns version n + 1 into version n + 2, so the current version is one more than this. */
  migrations: readonly ((old: unknown) => unknown)[];
  /** Settles two copies, from two tabs or a backup. Merging the same copy again changes nothing. */
  merge(stored: Value, incoming: Value): Value;
}

export function currentVersion(type: RecordType): number {
  return type.migrations.length + 1;
}

/** The merge rule for a record that is replaced whole. */
export function latest<Value extends { savedAt: number }>(stored: Value, incoming: Value): Value {
  return incoming.savedAt > stored.savedAt ? incoming : stored;
}

/** A `savedAt` that beats the last one even when the device's clock has been put back. */
export function nextStamp(previous: { savedAt: number } | undefined, now: number): number {
  return Math.max(now, (previous?.savedAt ?? 0) + 1);
}

/** What a backup's preview counts a record as. */
export const BACKUP_GROUPS = [
  'games',
  'hands',
  'days',
  'rounds',
  'boards',
  'reports',
  'progress',
] as const;
export type BackupGroup = (typeof BACKUP_GROUPS)[number];

/** A kind of record that goes into backups. */
export interface BackupKind<Value = unknown> extends RecordType<Value> {
  group: BackupGroup;
  /** For a kind whose ids mean something. */
  idPattern?: RegExp;
  /** For two copies that went separate ways, so that merging would lose one. Both are then kept. */
  split?(stored: Value, incoming: Value): { main: Value; spare: Value } | undefined;
}
