import * as v from 'valibot';

export const PlayerIdSchema = v.pipe(v.string(), v.regex(/^[0-9a-z]{1,8}$/));

/** A person on a device. The name is empty until someone gives one. */
export interface Player {
  id: string;
  name: string;
}
