import { randomBelow, seededRandom, type Random } from '../../core/random.ts';
import { countCells, emptyCells, MOVE, slideAll } from '../../games/2048/coach/halves.ts';
import { PATTERNS, WEIGHTS, worthOf } from '../../games/2048/coach/patterns.ts';
import { aMoveEarlier, safetyOf } from '../../games/2048/coach/safety.ts';

// Temporal-difference learning of how safe a board is after a move.

const LAMBDA = 0.5;
/** From an error in safety to one in log-odds. */
const RATE = 3;
const FOUR_CHANCE = 0.1;
const MOST_MOVES = 40_000;
/** By this move a game has made its 16384, and the way there is what most needs learning. */
const MOVES_TO_16384 = 7_700;
const SHORTEST_REPLAY = 60;
/** Every so many lessons the replays run on, however far they get. */
const FURTHER_EVERY = 8;
/** Lessons have the upper half of all seeds, which leaves the lower half for measuring. */
const FIRST_SEED = 2 ** 31;

/** A played move: the board's two halves, and 1 if it was made at random. */
const STEP = 3;

export class Learner {
  /** The weights, then for each its sum of errors and its sum of their sizes. */
  readonly memory = new Float32Array(3 * WEIGHTS);
  readonly weights = this.memory.subarray(0, WEIGHTS);
  readonly #errors = this.memory.subarray(WEIGHTS);
  readonly #game = new Int32Array(STEP * (MOST_MOVES + 1));
  /** For each step, the safety before it by the best move, played or not. */
  readonly #best = new Float64Array(MOST_MOVES + 1);
  readonly #moves = new Int32Array(4 * MOVE);
  readonly #places = new Int32Array(PATTERNS);
  #random: Random = seededRandom(0);

  /** A game, replays of it from ever later on, and some careless play. Gives whether the game made 16384. */
  lesson(number: number): boolean {
    this.#random = seededRandom(FIRST_SEED + number);
    const length = this.#play(0, MOST_MOVES, 0);

    const limit = number % FURTHER_EVERY === 0 ? MOST_MOVES : MOVES_TO_16384;
    let end = Math.min(length, limit);
    for (let from = end >> 1; end - from > SHORTEST_REPLAY; from = (from + end) >> 1)
      end = this.#play(from, limit, 0);

    // The search and the review meet boards that good play never leads to.
    for (let game = 0; game < 4; game++) {
      end = randomBelow(end, this.#random);
      this.#play(end, end + 200, 0.1);
    }
    this.#play(0, 2_000, 0.02 + 0.1 * this.#random());
    this.#play(0, 2_000, 0.1 + 0.5 * this.#random());
    return length >= MOVES_TO_16384;
  }

  /** Plays on after step `from` of the last game, and learns from that. Gives the last step. */
  #play(from: number, limit: number, carelessness: number): number {
    const game = this.#game;
    if (from === 0) {
      game.fill(0, 0, STEP);
      game[0] = 1 << (4 * randomBelow(8, this.#random));
    }
    let step = from;
    while (step < limit && this.#move(step, carelessness)) step++;

    let target = 0;
    for (let at = step; at > from || at === step; at--) {
      const safety = safetyOf(worthOf(this.weights, game, STEP * at, this.#places));
      if (at === limit) target = safety;
      else this.#correct(RATE * (target - safety));
      target = game[STEP * at + 2]
        ? this.#best[at]!
        : aMoveEarlier(safety + LAMBDA * (target - safety));
    }
    return step;
  }

  /** Adds a tile after a step, and makes the next. False when there is no move. */
  #move(step: number, carelessness: number): boolean {
    const game = this.#game;
    const moves = this.#moves;
    let top = game[STEP * step]!;
    let bottom = game[STEP * step + 1]!;
    const rank = this.#random() < FOUR_CHANCE ? 2 : 1;
    const above = countCells(emptyCells(top));
    const place = randomBelow(above + countCells(emptyCells(bottom)), this.#random);
    if (place < above) top |= rank * emptyCell(top, place);
    else bottom |= rank * emptyCell(bottom, place - above);
    slideAll(moves, 0, top, bottom);

    let best = -Infinity;
    let chosen = -1;
    for (let move = 0; move < 4 * MOVE; move += MOVE) {
      if (!moves[move + 2]) continue;
      const worth = worthOf(this.weights, moves, move);
      if (worth <= best) continue;
      best = worth;
      chosen = move;
    }
    if (chosen < 0) return false;

    const slips = carelessness > 0 && this.#random() < carelessness;
    const other = slips ? MOVE * randomBelow(4, this.#random) : chosen;
    const move = moves[other + 2] ? other : chosen;
    const next = STEP * (step + 1);
    game[next] = moves[move]!;
    game[next + 1] = moves[move + 1]!;
    game[next + 2] = move === chosen ? 0 : 1;
    this.#best[step + 1] = aMoveEarlier(safetyOf(best));
    return true;
  }

  /** Temporal coherence: a weight whose errors cancel out has settled, and learns more slowly. */
  #correct(error: number): void {
    const { weights } = this;
    const errors = this.#errors;
    const places = this.#places;
    const share = error / PATTERNS;
    const size = Math.abs(error);
    for (let pattern = 0; pattern < PATTERNS; pattern++) {
      const place = places[pattern]!;
      const sum = errors[2 * place]!;
      const sizes = errors[2 * place + 1]!;
      weights[place]! += sizes === 0 ? share : (share * Math.abs(sum)) / sizes;
      errors[2 * place] = sum + error;
      errors[2 * place + 1] = sizes + size;
    }
  }
}

function emptyCell(half: number, place: number): number {
  let cells = emptyCells(half);
  for (; place > 0; place--) cells &= cells - 1;
  return cells & -cells;
}
