import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { constants, deflateSync } from 'node:zlib';
import { makeWeightBytes } from '../../games/2048/coach/weights.ts';
import { Learner } from './learner.ts';

/** The number of lessons so far comes first, and then the learner's memory. */
const HEAD_BYTES = 4;

/** Each lesson has its own seed, so stopping and going on gives just what one run would. */
export class Training {
  readonly learner = new Learner();
  lessons = 0;
  readonly #file: string;

  constructor(file: string) {
    this.#file = file;
    if (!existsSync(file)) return;
    const saved = readFileSync(file);
    if (saved.length !== HEAD_BYTES + this.learner.memory.byteLength)
      throw new Error(`${file} is not a saved training. Name another file with --state.`);
    this.lessons = saved.readUInt32LE();
    saved.copy(Buffer.from(this.learner.memory.buffer), 0, HEAD_BYTES);
  }

  /** Gives whether its game made 16384. */
  next(): boolean {
    return this.learner.lesson(this.lessons++);
  }

  save(): void {
    const head = Buffer.alloc(HEAD_BYTES);
    head.writeUInt32LE(this.lessons);
    writeFileSync(
      `${this.#file}.new`,
      Buffer.concat([head, Buffer.from(this.learner.memory.buffer)]),
    );
    renameSync(`${this.#file}.new`, this.#file);
  }

  /** The weights are noise between runs of zeros, so looking for repeats would only make it larger. */
  coachFile(): Buffer {
    return deflateSync(makeWeightBytes(this.learner.weights), { strategy: constants.Z_RLE });
  }
}
