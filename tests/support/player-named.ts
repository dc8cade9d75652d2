import { fingerprint } from '../../src/core/random.ts';

/** A player whose id is always the same for one name. */
export const playerNamed = (name) => ({ id: fingerprint(name), name });
