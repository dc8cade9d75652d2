import * as v from 'valibot';
import { OrdinalSchema } from '../../../../core/schema.ts';
import type { Slot, Slots } from '../../../../storage/slots.ts';

export const MAX_TITLE = 60;

const LastPaperSchema = v.object({
  title: v.string(),
  outOf: OrdinalSchema,
  isAdding: v.boolean(),
});

/** The paper that was printed last, which is most likely the one to be marked next. */
export function lastPaper(slots: Slots): Slot<v.InferOutput<typeof LastPaperSchema>> {
  return slots.json('last-paper', LastPaperSchema);
}
