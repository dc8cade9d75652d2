// In a class's room the pupil's device asks, the teacher's says what it wants, and the pupil's hands
// in what it has of that, a batch for each reply.

import * as v from 'valibot';
import { fingerprint } from '../../../core/random.ts';
import { MAX_GUEST_MESSAGE } from '../../../core/relay.ts';

/** Leaves room for the message around the payloads. */
const BATCH_LENGTH = MAX_GUEST_MESSAGE - 1_000;
/** The newest homeworks that a note names. With their attempts they must fit a host's message. */
export const MAX_WANTED = 1_000;

export const PupilNoteSchema = v.variant('type', [
  /** `seen` is the digest of a reply that left nothing to do, and need not be sent again. */
  v.object({ type: v.literal('ask'), seen: v.optional(v.string()) }),
  v.object({ type: v.literal('hand-ins'), payloads: v.array(v.string()), upTo: v.string() }),
]);
export type PupilNote = v.InferOutput<typeof PupilNoteSchema>;

export const TeacherNoteSchema = v.object({
  type: v.literal('wanted'),
  classMark: v.pipe(v.string(), v.regex(/^[0-9a-z]{1,16}$/)),
  homework: v.array(v.string()),
  /** The ids of the attempts that have come from this pupil's device, and of any that were removed. */
  held: v.array(v.string()),
  removed: v.array(v.string()),
  level: v.optional(v.string()),
  /** The `upTo` of the batch that this answers, so that a hand-in that is refused isn't sent for ever. */
  after: v.optional(v.string()),
});
export type TeacherNote = v.InferOutput<typeof TeacherNoteSchema>;

export function digestOf({ classMark, homework, held, removed, level }: TeacherNote): string {
  return fingerprint([classMark, homework, held, removed, level].join(' '));
}

/** As many as fit one message, from those that come after `after`. */
export function nextBatch(
  payloadsByAttempt: ReadonlyMap<string, string>,
  after = '',
): PupilNote | undefined {
  const payloads: string[] = [];
  let upTo = after;
  for (const [key, payload] of [...payloadsByAttempt].sort(([a], [b]) => (a < b ? -1 : 1))) {
    if (key <= after) continue;
    if (JSON.stringify([...payloads, payload]).length > BATCH_LENGTH) break;
    payloads.push(payload);
    upTo = key;
  }
  return payloads.length > 0 ? { type: 'hand-ins', payloads, upTo } : undefined;
}
