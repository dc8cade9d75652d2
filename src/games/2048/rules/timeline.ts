import { copyOf, firstPosition, playInPlace, type Position, type Start } from './position.ts';
import type { Direction, Path } from './slide.ts';

const LETTERS: Record<string, Direction> = { u: 'up', d: 'down', l: 'left', r: 'right' };
/** An undo replays this many moves at most, however long the game. */
const CHECKPOINT_MOVES = 128;

/** What a move did, for drawing and announcing it. */
export interface Motion {
  paths: Path[];
  before: readonly number[];
  added: number;
}

/** A game as its start and its moves, and a place among them. */
export class Timeline {
  /** A letter a move. Those after the present position can be redone. */
  letters: string;
  position: Position;
  readonly #start: Start;
  readonly #checkpoints: Position[];

  constructor(start: Start, letters = '', moves = letters.length) {
    this.#start = start;
    this.letters = letters;
    this.position = firstPosition(start);
    this.#checkpoints = [this.position];
    this.goTo(moves);
  }

  /** Null when the move changes nothing. */
  play(direction: Direction): Motion | null {
    const before = this.position;
    const after = copyOf(before);
    const paths: Path[] = [];
    const added = playInPlace(after, this.#start, direction, paths);
    if (added === null) return null;
    if (this.letters[before.moves] !== direction[0]) {
      this.letters = this.letters.slice(0, before.moves) + direction[0];
      this.#checkpoints.length = Math.floor(before.moves / CHECKPOINT_MOVES) + 1;
    }
    this.position = after;
    this.#noteCheckpoint(after);
    return { paths, before: before.board, added };
  }

  /** The move that a redo would make. */
  get next(): Direction | undefined {
    return LETTERS[this.letters[this.position.moves] ?? ''];
  }

  goTo(moves: number): void {
    const nearest = Math.min(Math.floor(moves / CHECKPOINT_MOVES), this.#checkpoints.length - 1);
    const position = (this.position = copyOf(this.#checkpoints[nearest]!));
    while (position.moves < moves) {
      const direction = this.next;
      if (!direction || playInPlace(position, this.#start, direction) === null) return;
      this.#noteCheckpoint(position);
    }
  }

  #noteCheckpoint(position: Position): void {
    if (position.moves === this.#checkpoints.length * CHECKPOINT_MOVES)
      this.#checkpoints.push(copyOf(position));
  }
}
