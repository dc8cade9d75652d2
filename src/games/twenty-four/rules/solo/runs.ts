import * as v from 'valibot';
import { canonical, higher, latest, type RecordType } from '../../../../core/record.ts';
import { FiniteSchema, type Schema } from '../../../../core/schema.ts';
import type { Settings } from '../hands/settings.ts';
import { SoloHandSchema, type SoloHand } from './solo-hand.ts';

/** Where a player has got to in one solo mode. */
export interface Run {
  savedAt: number;
  hand: SoloHand | null;
}

export const RUN_ENTRIES = { savedAt: FiniteSchema, hand: v.nullable(SoloHandSchema) };

export interface Mode<Own extends Run> {
  records: RecordType<Own>;
  settings: Settings;
  /** Whether time goes on while the player is away. */
  timed: boolean;
  /** Left out of the statistics, because the player may have seen the answer. */
  unrated?: boolean;
  /** A hand wins or loses points. */
  scored?: boolean;
  /** A hand that was solved with a hint is shown as half solved. */
  halfMarks?: boolean;
  fresh: Own;
  /** Takes in a hand that has just ended. */
  count(run: Own, hand: SoloHand, now: number): Own;
}

/** The later of two runs, whatever else they hold, so that a mode can merge the rest itself. */
export function laterRun<Own extends Run>(
  a: Own,
  b: Own,
  rankOf: (run: Own) => (number | string)[] = () => [],
): Own {
  return higher(a, b, (run) => [run.savedAt, canonical(run.hand), ...rankOf(run)]);
}

export function runRecords<Own extends Run>(
  name: string,
  schema: Schema<Own>,
  merge: RecordType<Own>['merge'] = latest,
): RecordType<Own> {
  return { name, isPersonal: true, schema, merge };
}
