import type { RecordType } from '../core/record.ts';
import type { Entry } from './player-list.ts';

/** A type of record that goes into backups. */
export interface BackupKind<Value = unknown> extends RecordType<Value> {
  /** The row that counts it in a backup's preview. */
  category: string;
  /** What the preview calls a record that an import would change or delete. */
  describe?(value: Value, id: string, className: (id: string) => string): string;
  /** As much of a record as belongs in a backup, which may be nothing. */
  travelling?(value: Value): Value | undefined;
  /** For a record that a backup both deletes and holds anew: the new one, with this device's edits. */
  withEdits?(incoming: Value, deleted: Value): Value;
  /** The key of a record that it goes with, if that one was deleted here. */
  partOf?(value: Value, id: string): string;
  /** For a kind whose ids mean something. */
  idPattern?: RegExp;
  /** For two copies that went separate ways, so that merging would lose one. Both are then kept. */
  split?(
    stored: Value,
    incoming: Value,
  ): { main: Value; spare: Value; spareName: string } | undefined;
}

/** What the features of the app put into a backup. */
export interface BackupContents {
  kinds: readonly BackupKind[];
  /** Names of slots. */
  settings: readonly string[];
  /** Names of slots that each player has. */
  ownSettings: readonly string[];
}

/** A record as the file has it, not yet checked. */
export interface Line {
  type: string;
  /** Whose it is, if its type is personal. */
  player?: string;
  id: string;
  data: unknown;
}

export interface BackupPlayer extends Pick<
  Entry,
  'id' | 'name' | 'namedAt' | 'aliases' | 'number'
> {
  hasPlayed: boolean;
  settings: Record<string, string>;
}

export interface Backup {
  format: number;
  exportedAt: number;
  settings: Record<string, string>;
  players: BackupPlayer[];
  /** Deletions come first. Those of a long file are read afresh each time, and may throw `BadBackupError`. */
  slices: Iterable<Line[]> | AsyncIterable<Line[]>;
}

export type BackupProblem =
  | {
      cause:
        | 'too-big'
        | 'too-deep'
        | 'empty'
        | 'foreign'
        | 'cut-off'
        | 'encoding'
        | 'newer'
        | 'unreadable';
    }
  | { cause: 'damaged'; where: string };

export class BadBackupError extends Error {
  readonly problem: BackupProblem;

  constructor(problem: BackupProblem) {
    super(problem.cause);
    this.problem = problem;
  }
}

/** `share` runs from 0 to 1. */
export type OnProgress = (share: number) => void;

export function travelling(kind: BackupKind, value: unknown): unknown {
  return kind.travelling ? kind.travelling(value) : value;
}
