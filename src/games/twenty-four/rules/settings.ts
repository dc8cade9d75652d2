import * as v from 'valibot';
import { integer } from '../../../core/schema.ts';

export const CARD_RANGES = [9, 10, 13] as const;
export type CardRange = (typeof CARD_RANGES)[number];

export const SettingsSchema = v.object({
  rounds: integer(1, 200),
  /** Null when untimed. */
  seconds: v.nullable(integer(15, 600)),
  highest: v.picklist(CARD_RANGES),
  /** Whether a hand may have no solution. */
  unsolvable: v.boolean(),
  retries: v.boolean(),
  penalty: v.boolean(),
});
export type Settings = v.InferOutput<typeof SettingsSchema>;

export const CLASSIC: Settings = {
  rounds: 5,
  seconds: 30,
  highest: 9,
  unsolvable: true,
  retries: false,
  penalty: true,
};
