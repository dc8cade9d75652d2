import { required } from '../../../../core/failures.ts';
import { nextStamp } from '../../../../core/record.ts';
import { afterFrame } from '../../../../net/later.svelte.ts';
import { achieve, type Milestone } from '../../rules/milestones.ts';
import { USUAL_VARIANT, type Motion, type Position } from '../../rules/position.ts';
import type { Direction } from '../../rules/slide.ts';
import { Timeline } from '../../rules/timeline.ts';
import type { GameStore } from '../../store/game-store.ts';
import {
  bestFor,
  blankGame,
  gameToGoBackTo,
  NO_BEST,
  savedGames,
  summaryOf,
  timelineOf,
  bests,
  type SavedGame,
  type Best,
} from '../../store/records.ts';
import { bestId, newGameId, newStart, modeOf, type Mode } from '../../store/mode.ts';

/** The mode's stamp follows play, so that an import can tell which game was played last. */
const RESTAMP_MS = 5_000;

/** A cheer stays up for this many more moves, so that fast play neither stops nor misses it. */
const CHEER_MOVES = 12;

export interface Shown {
  game: SavedGame;
  position: Position;
  /** Null when the position came about by anything but a move. */
  motion: Motion | null;
}

/** The solo game on screen, saved at every change. */
export class Solo2048 {
  readonly store: GameStore;
  mode: Mode;
  /** What was achieved on this screen a moment ago, and at which move. */
  cheer = $state.raw<{ milestone: Milestone; at: number } | null>(null);
  shown = $state.raw<Shown | null>(null);
  record = $state.raw<Best>(NO_BEST);
  #timeline = new Timeline({ ...USUAL_VARIANT, seed: 0 });
  /** Input that arrives while a game is being read waits its turn, so that none is dropped. */
  #backlog: (() => void)[] | null = null;

  constructor(store: GameStore, mode: Mode) {
    this.store = store;
    this.mode = $state.raw(mode);
  }

  /** The player's own game. Where it can be known at once it is shown at once, and the database is asked later. */
  static ownGame(store: GameStore): Solo2048 {
    const solo = new Solo2048(store, store.lastVariant.read() ?? USUAL_VARIANT);
    const { records } = store;
    const record = records.peek(bests, bestId(solo.mode));
    const game = record && records.peek(savedGames, record.current);
    if (game) {
      solo.record = record;
      solo.#show(game);
    } else if (records.isBlank) solo.#begin(null, 1);
    else solo.open(solo.mode);
    if (solo.shown) void afterFrame().then(() => solo.refresh());
    return solo;
  }

  /** For what runs once a game has been opened. */
  get current(): Shown {
    return required(this.shown, 'game on screen');
  }

  get canUndo(): boolean {
    return this.current.position.moves > 0;
  }

  get canRedo(): boolean {
    return this.current.game.moves < this.current.game.letters.length;
  }

  open(opening: Mode | Promise<Mode>): void {
    this.#whileReading(async () => {
      const mode = await opening;
      const record = await this.store.readBest(mode);
      const game = record.current && (await this.store.readGame(record.current));
      if (mode !== this.mode && !mode.date) this.store.lastVariant.write(mode);
      [this.mode, this.record] = [mode, record];
      // An unplayed game must not displace one from a backup, or one that storage failed to read.
      if (game) this.#showInPlay(game);
      else this.#begin(this.store.hiddenGame(record), nextStamp(record, 0));
    });
  }

  /** Catches up with another tab, or with storage that could not be read before. Play goes on meanwhile. */
  refresh(): void {
    this.#inTurn(() => void this.#catchUp());
  }

  /** Another tab may have played while this one was hidden, so input waits to hear. */
  comeBack(): void {
    this.#whileReading(() => this.#catchUp());
  }

  move(direction: Direction): void {
    this.#inTurn(() => {
      const motion = this.#timeline.play(direction);
      if (!motion) return;
      const isStale = Date.now() - this.record.savedAt > RESTAMP_MS;
      if (isStale) this.#putInPlay(this.record.current);
      this.#commit(motion);
    });
  }

  undo(): void {
    this.#inTurn(() => {
      if (!this.canUndo) return;
      this.#timeline.goTo(this.current.position.moves - 1);
      this.#commit(null, true);
    });
  }

  redo(): void {
    this.#inTurn(() => {
      const { next } = this.#timeline;
      if (next) this.#commit(this.#timeline.play(next));
    });
  }

  /** The coach has helped. */
  markAssisted(): void {
    this.#inTurn(() => this.current.game.assisted || this.#commit(null, true));
  }

  newGame(): void {
    this.#inTurn(() => {
      const previous = gameToGoBackTo(this.record.current, this.current.game);
      this.#begin(previous, nextStamp(this.record, Date.now()));
    });
  }

  /** Puts a saved game on screen as it was left. */
  resume(id: string): void {
    this.#whileReading(async () => {
      const game = await this.store.readGame(id);
      if (!game) return;
      const mode = modeOf(id, game);
      if (mode.date !== this.mode.date)
        [this.mode, this.record] = [mode, await this.store.readBest(mode)];
      this.#putInPlay(id);
      this.#showInPlay(game);
    });
  }

  async #catchUp(): Promise<void> {
    const { current } = this.record;
    const stored = await this.store.records.read(bests, bestId(this.mode));
    const newest = (): Best => (stored ? bests.merge(stored, this.record) : this.record);
    const id = newest().current;
    const game = await this.store.readGame(id);
    if (this.record.current !== current || newest().current !== id) return this.refresh();
    const own = this.current.game;
    const isOlder = stored && stored.current !== current && stored.savedAt < own.savedAt;
    if (isOlder && own.moves > 0) return this.#playOnAfter(stored);
    if (!game) return;
    this.record = newest();
    if (id !== current || savedGames.merge(own, game) !== own) this.#showInPlay(game);
  }

  /** Keeps the game on screen, and puts the saved one where New game would have. */
  #playOnAfter(saved: Best): void {
    const { current } = this.record;
    const previous = saved.current || this.current.game.previous;
    this.record = bests.merge(saved, this.record);
    this.shown = { ...this.current, game: { ...this.current.game, previous } };
    this.#putInPlay(current);
    this.#commit(null);
  }

  #begin(previous: string | null, savedAt: number): void {
    this.#show(blankGame(newStart(this.mode), previous));
    this.#putInPlay(newGameId(this.mode), savedAt);
    this.#commit(null);
    this.#keepAtHand();
  }

  #show(game: SavedGame): void {
    this.#timeline = timelineOf(game);
    this.cheer = null;
    this.shown = { game, position: this.#timeline.position, motion: null };
  }

  #showInPlay(game: SavedGame): void {
    this.#show(game);
    this.#keepAtHand();
  }

  /** A Daily has to look through its dates in any case. */
  #keepAtHand(): void {
    if (this.mode.date) return;
    this.store.records.putInPlay(bests, bestId(this.mode), this.record);
    this.store.records.putInPlay(savedGames, this.record.current, this.current.game);
  }

  #putInPlay(current: string, savedAt = nextStamp(this.record, Date.now())): void {
    this.#saveRecord({ current, savedAt });
  }

  #saveRecord(changes: Partial<Best>): void {
    this.record = { ...this.record, ...changes };
    void this.store.records.save(bests, bestId(this.mode), this.record);
  }

  #commit(motion: Motion | null, helped = false): void {
    const { position, letters } = this.#timeline;
    const { score } = position;
    const { game: before, position: from } = this.current;
    const assisted = before.assisted || helped;
    const best = bestFor({ assisted }, this.record);
    const change = { from, to: position, best, assisted, target: before.target };
    const { achieved, milestone } = achieve(before, change);
    const game: SavedGame = {
      ...before,
      ...summaryOf(position),
      ...achieved,
      letters,
      assisted,
      revision: before.revision + 1,
      savedAt: nextStamp(before, Date.now()),
    };
    this.shown = { game, position, motion };
    void this.store.records.save(savedGames, this.record.current, game);
    if (score > best) this.#saveRecord({ [assisted ? 'bestAssisted' : 'best']: score });
    const age = position.moves - (this.cheer?.at ?? 0);
    if (milestone) this.cheer = { milestone, at: position.moves };
    else if (age < 0 || age >= CHEER_MOVES) this.cheer = null;
  }

  #inTurn(action: () => void): void {
    if (this.#backlog) this.#backlog.push(action);
    else action();
  }

  #whileReading(work: () => Promise<void>): void {
    this.#inTurn(() => {
      const backlog: (() => void)[] = (this.#backlog = []);
      void work().finally(() => {
        this.#backlog = null;
        for (const action of backlog) this.#inTurn(action);
      });
    });
  }
}
