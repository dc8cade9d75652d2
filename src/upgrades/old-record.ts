import * as v from 'valibot';

// Everything in this folder turns what 6b48952 or eed5ec0 stored into today's shapes. Only the app's
// wiring imports it, and only when there is something to turn.

export const OldRecordSchema = v.object({
  type: v.string(),
  id: v.string(),
  version: v.picklist([1, 2]),
  data: v.looseObject({}),
});
export type OldRecord = v.InferOutput<typeof OldRecordSchema>;

export function splitKey(key: string): { type: string; id: string } {
  const [type = '', ...id] = key.split('/');
  return { type, id: id.join('/') };
}
