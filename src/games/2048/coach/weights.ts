// The file is a zlib stream, whose checksum shows a cut or a damaged one. In it each weight is a whole
// number of steps, with its sign in the lowest bit, at seven bits to a byte.

import { inflate } from 'pako';
import { WEIGHTS } from './patterns.ts';

export const STEP = 1 / 1_024;
export type Weights = Int16Array;

export function makeWeightBytes(learnt: Float32Array): Uint8Array {
  const bytes = new Uint8Array(3 * WEIGHTS);
  let length = 0;
  for (const weight of learnt) {
    const steps = Math.round(weight / STEP);
    let rest = (steps << 1) ^ (steps >> 31);
    for (; rest > 127; rest >>= 7) bytes[length++] = (rest & 127) | 128;
    bytes[length++] = rest;
  }
  return bytes.subarray(0, length);
}

/** Throws unless the file is whole. */
export function parseWeights(file: Uint8Array): Weights {
  const bytes: Uint8Array | undefined = inflate(file);
  const weights = new Int16Array(WEIGHTS);
  let [count, number, shift] = [0, 0, 0];
  for (let at = 0; bytes && at < bytes.length; at++) {
    const byte = bytes[at]!;
    number |= (byte & 127) << shift;
    shift += 7;
    if (byte > 127) continue;
    weights[count++] = (number >> 1) ^ -(number & 1);
    number = shift = 0;
  }
  if (count !== WEIGHTS) throw new Error('The coach’s file is cut short, or is not the coach’s.');
  return weights;
}
