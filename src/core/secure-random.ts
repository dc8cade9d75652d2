import type { Random } from './random.ts';

interface HasCrypto {
  crypto: { getRandomValues(array: Uint32Array): Uint32Array };
}

/** For the edges of the app to pass in. Works over plain http, unlike `randomUUID`. */
export const secureRandom: Random = () =>
  (globalThis as unknown as HasCrypto).crypto.getRandomValues(new Uint32Array(1))[0]! / 2 ** 32;
