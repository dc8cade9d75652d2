import { onDestroy } from 'svelte';
import { secureRandom } from '../../../../core/random.ts';
import { canonical, nextStamp } from '../../../../core/record.ts';
import { resumeClock, stopClock } from '../../../../core/time/clock.ts';
import { afterFrame, Later } from '../../../../net/later.svelte.ts';
import type { Records } from '../../../../storage/folder.ts';
import { keyOf } from '../../../../storage/records.ts';
import type { Answer } from '../../rules/answer/tries.ts';
import type { Cards } from '../../rules/arithmetic/cards.ts';
import type { Mode, Run } from '../../rules/solo/runs.ts';
import { attempts, isDone, newHand, playedOf, type SoloHand } from '../../rules/solo/solo-hand.ts';
import { SOLO_REST, type SoloRest } from './rest-part.ts';

type Judging = SoloRest['judging'];

/** One solo mode on screen, saved at every change. Make it while a component starts. */
export class SoloRun<Own extends Run = Run> {
  value = $state.raw<Own | null>(null);
  now = $state(Date.now());
  /** Rises when the run is read from storage, and so may differ from what is being entered. */
  readings = $state(0);
  readonly mode: Mode<Own>;
  readonly rest = new Later(SOLO_REST);
  readonly #id: string;
  readonly #records: Records;
  readonly #listening = new AbortController();
  /** What was last read or saved, but for its stamp. */
  #known = '';
  #last = { wall: Date.now(), steady: performance.now() };

  #onread: (run: Own) => void = () => undefined;

  constructor(records: Records, mode: Mode<Own>, id: string) {
    this.#records = records;
    this.mode = mode;
    this.#id = id;
    const ticker = setInterval(() => this.tick(), 100);
    const unwatch = records.watch(
      (event) => event.type === 'changed' && event.key === keyOf(mode.records, id) && this.#read(),
    );
    const follow = (present: boolean): void => {
      if (!this.value?.hand || isDone(this.value.hand)) return;
      this.tick();
      const run = this.#withClock(this.value, present);
      if (present) this.value = run;
      else this.set(run, false);
    };
    document.addEventListener('visibilitychange', () => follow(!document.hidden), this.#listening);
    onDestroy(() => {
      follow(false);
      this.#listening.abort();
      clearInterval(ticker);
      unwatch();
    });
  }

  /** Shows the run at once where it can be known at once. `onread` hears of it, and of any later news. */
  open(onread: (run: Own) => void = this.#onread): this {
    this.#onread = onread;
    const known = this.#records.peek(this.mode.records, this.#id);
    const first = known ?? (this.#records.isBlank ? this.mode.fresh : undefined);
    if (first) this.#take(first);
    void (first ? afterFrame().then(() => this.#read()) : this.#read());
    return this;
  }

  /** Time only goes forward, and goes on while the device sleeps. */
  tick(): number {
    const next = { wall: Date.now(), steady: performance.now() };
    const passed = next.wall - this.#last.wall;
    this.now += passed >= 0 ? passed : next.steady - this.#last.steady;
    this.#last = next;
    const [hand, rest] = [this.value?.hand, this.rest.value];
    const checked = hand && rest?.judging.checkTime(hand, this.mode.settings, this.now);
    if (rest && checked && checked !== hand) this.#setJudged(checked, rest);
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
    this.#records.putInPlay(this.mode.records, this.#id, stopped);
  }

  deal(cards: Cards): void {
    const hand = newHand(cards, this.mode.settings, secureRandom, this.tick(), this.current.hand);
    this.set({ ...this.current, hand });
  }

  /** For what doesn't end the hand. */
  changeHand(change: (hand: SoloHand) => SoloHand): void {
    this.tick();
    const hand = this.value?.hand;
    if (hand && !isDone(hand)) this.set({ ...this.current, hand: change(hand) });
  }

  answer(answer: Answer): void {
    this.#judge(({ answerHand }, hand, now) => answerHand(hand, this.mode.settings, answer, now));
  }

  giveUp(): void {
    this.#judge(({ giveUp }, hand, now) => giveUp(hand, now));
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

  async #read(): Promise<void> {
    const found = await this.#records.read(this.mode.records, this.#id);
    if (this.#listening.signal.aborted || (this.value && !found)) return;
    this.#take(found ?? this.mode.fresh);
    if (found) this.#records.putInPlay(this.mode.records, this.#id, found);
  }

  #take(stored: Own): void {
    if (!this.#isNews(stored)) return;
    // Putting the device's clock back must not give time back.
    if (this.mode.timed && stored.hand && !isDone(stored.hand))
      this.now = Math.max(this.now, stored.hand.clock.since ?? 0);
    this.value = this.#withClock(stored, !document.hidden);
    this.readings++;
    this.tick();
    this.#onread(this.value);
  }

  /** It counts from now, even if the judge has yet to arrive. */
  #judge(verdict: (judging: Judging, hand: SoloHand, now: number) => SoloHand): void {
    const [now, id] = [this.tick(), this.value?.hand?.id];
    this.rest.use((rest) => {
      const hand = this.value?.hand;
      if (hand && hand.id === id && !isDone(hand))
        this.#setJudged(verdict(rest.judging, hand, now), rest);
    });
  }

  #setJudged(hand: SoloHand, { judging, noteForDrill }: SoloRest): void {
    const run = { ...this.current, hand };
    if (!isDone(hand)) return this.set(run);
    if (!this.mode.unrated) {
      void this.#records.save(attempts, hand.id, judging.attemptOf(hand, this.now));
      void noteForDrill(this.#records, playedOf(hand, this.now), this.now);
    }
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
