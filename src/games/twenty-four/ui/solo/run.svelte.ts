import { onDestroy } from 'svelte';
import { secureRandom } from '../../../../core/random.ts';
import { canonical, nextStamp } from '../../../../core/record.ts';
import { resumeClock, stopClock } from '../../../../core/time/clock.ts';
import { keyOf } from '../../../../storage/records.ts';
import type { Records } from '../../../../storage/folder.ts';
import type { Mode, Run } from '../../rules/solo/runs.ts';
import {
  attemptOf,
  attempts,
  checkTime,
  isDone,
  newHand,
  type SoloHand,
} from '../../rules/solo/solo-hand.ts';

/** One solo mode on screen, saved at every change. Make it while a component starts. */
export class SoloRun<Own extends Run = Run> {
  value = $state.raw<Own | null>(null);
  now = $state(Date.now());
  /** Rises when the run is read from storage, and so may differ from what is being entered. */
  readings = $state(0);
  readonly mode: Mode<Own>;
  readonly #id: string;
  readonly #records: Records;
  /** What was last read or saved, but for its stamp. */
  #known = '';
  #last = { wall: Date.now(), steady: performance.now() };

  constructor(
    records: Records,
    mode: Mode<Own>,
    id: string,
    onread: (run: Own) => void = () => undefined,
  ) {
    this.#records = records;
    this.mode = mode;
    this.#id = id;
    const load = async (): Promise<void> => {
      const found = await records.read(mode.records, id);
      const stored = found ?? mode.fresh;
      if (listening.signal.aborted || (this.value && !found) || !this.#isNews(stored)) return;
      // Putting the device's clock back must not give time back.
      if (mode.timed && stored.hand && !isDone(stored.hand))
        this.now = Math.max(this.now, stored.hand.clock.since ?? 0);
      this.value = this.#withClock(stored, !document.hidden);
      this.readings++;
      this.tick();
      onread(this.value);
    };
    const listening = new AbortController();
    const ticker = setInterval(() => this.tick(), 100);
    const unwatch = records.watch(
      (event) => event.type === 'changed' && event.key === keyOf(mode.records, id) && load(),
    );
    const follow = (present: boolean): void => {
      if (!this.value?.hand || isDone(this.value.hand)) return;
      this.tick();
      const run = this.#withClock(this.value, present);
      if (present) this.value = run;
      else this.set(run, false);
    };
    document.addEventListener('visibilitychange', () => follow(!document.hidden), listening);
    onDestroy(() => {
      follow(false);
      listening.abort();
      clearInterval(ticker);
      unwatch();
    });
    void load();
  }

  /** Time only goes forward, and goes on while the device sleeps. */
  tick(): number {
    const next = { wall: Date.now(), steady: performance.now() };
    const passed = next.wall - this.#last.wall;
    this.now += passed >= 0 ? passed : next.steady - this.#last.steady;
    this.#last = next;
    const hand = this.value?.hand;
    const checked = hand && checkTime(hand, this.mode.settings, this.now);
    if (checked && checked !== hand) this.#setHand(checked);
    return this.now;
  }

  /** The run as it was read, or a fresh one until then. */
  get current(): Own {
    return this.value ?? this.mode.fresh;
  }

  /** A change that is not the player's own doing never outranks play on another device. */
  set(run: Own, byPlayer = true): void {
    this.value = {
      ...run,
      savedAt: nextStamp(this.value ?? run, byPlayer ? Date.now() : 0),
    };
    // An untimed hand is stored with its clock stopped, so time away never counts.
    const stopped = this.#withClock(this.value, false);
    this.#isNews(stopped);
    void this.#records.save(this.mode.records, this.#id, stopped);
  }

  deal(cards: number[]): void {
    const hand = newHand(cards, this.mode.settings, secureRandom, this.tick(), this.current.hand);
    this.set({ ...this.current, hand });
  }

  changeHand(change: (hand: SoloHand, now: number) => SoloHand): void {
    const now = this.tick();
    const hand = this.value?.hand;
    if (hand && !isDone(hand)) this.#setHand(change(hand, now));
  }

  /** For what follows a hand, which has been counted already. */
  amendHand(change: (hand: SoloHand) => SoloHand): void {
    const hand = this.value?.hand;
    if (hand && isDone(hand)) this.set({ ...this.current, hand: change(hand) });
  }

  /** Notes it as known. */
  #isNews(run: Own): boolean {
    const before = this.#known;
    return (this.#known = canonical({ ...run, savedAt: 0 })) !== before;
  }

  #setHand(hand: SoloHand): void {
    const run = { ...this.current, hand };
    if (!isDone(hand)) return this.set(run);
    if (!this.mode.unrated) void this.#records.save(attempts, hand.id, attemptOf(hand, this.now));
    this.set(this.mode.count(run, hand, this.now));
  }

  #withClock(run: Own, running: boolean): Own {
    const { hand } = run;
    if (!hand || isDone(hand)) return run;
    const stopped = stopClock(hand.clock, this.now);
    const clock = running || this.mode.timed ? resumeClock(stopped, this.now) : stopped;
    return { ...run, hand: { ...hand, clock } };
  }
}
