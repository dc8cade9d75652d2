import { onDestroy } from 'svelte';
import { secureRandom } from '../../../../core/random.ts';
import { canonical, merged, nextStamp } from '../../../../core/record.ts';
import { isAbout, type RecordStore } from '../../../../storage/records.ts';
import { cue } from '../../../../ui/feedback.ts';
import type { Answer } from '../../rules/answer/tries.ts';
import { duelRecords, FRESH_DUEL, type Duel } from '../../rules/duel/duel.ts';
import {
  answerRound,
  isOpen,
  keepMoves,
  moveOn,
  roundOf,
  stageOf,
  startMatch,
  termsOf,
  togglePass,
  winnerOf,
  withClock,
  type Match,
  type Terms,
} from '../../rules/duel/match.ts';
import {
  bySide,
  changeSide,
  type Pair,
  type Player,
  type Seat,
  type Side,
} from '../../rules/duel/players.ts';
import { duelResults, resultOf, type DuelResult } from '../../rules/duel/results.ts';
import { firstLevel } from '../../rules/hands/level-names.ts';
import { CardEntry } from '../hand/entry.svelte.ts';

const FAMILYS = 'current';
/** A match that was left for longer than this opens paused, so that both can sit down first. */
const BREAK_MS = 10 * 60_000;

/** The duel on screen, saved at every change. Make it while a component starts. */
export class Sitting {
  /** Null until it has been read. */
  duel = $state.raw<Duel | null>(null);
  entries = $state.raw<Pair<CardEntry> | null>(null);
  results = $state.raw<Record<string, DuelResult>>({});
  /** Paused in this tab alone, because it was hidden. */
  #wasAway = $state(document.hidden);
  readonly #records: RecordStore;
  readonly #id: string;
  #saved: Duel | undefined;
  #entriesFor = '';

  /** Another `id` is for a duel of a contest, which keeps the result itself. */
  constructor(records: RecordStore, id = FAMILYS) {
    this.#id = id;
    this.#records = records;
    const listening = new AbortController();
    const unwatch = records.watch((event) => {
      if (event.type !== 'changed') return;
      if (isAbout(event, duelRecords)) void this.#readDuel();
      if (isAbout(event, duelResults)) void this.#readResults();
    });
    document.addEventListener('visibilitychange', () => document.hidden && this.#stepAway(), {
      signal: listening.signal,
    });
    onDestroy(() => {
      this.#stepAway();
      listening.abort();
      unwatch();
    });
    void this.#readResults().then(() => this.#readDuel());
  }

  get match(): Match | null {
    return this.duel?.match ?? null;
  }

  get stage(): Match['stage'] | 'loading' | 'seating' {
    if (!this.match) return this.duel ? 'seating' : 'loading';
    return stageOf(this.match, this.#wasAway);
  }

  changeSeat(side: Side, changes: Partial<Seat>): void {
    if (this.duel)
      this.#save({ ...this.duel, players: changeSide(this.duel.players, side, changes) });
  }

  changeTerms(changes: Partial<Terms>): void {
    if (this.duel) this.#save({ ...this.duel, terms: { ...termsOf(this.duel), ...changes } });
  }

  start(players: Pair<Player>): void {
    this.#begin(startMatch(players, secureRandom, Date.now(), termsOf(this.duel ?? {})));
  }

  leave(): void {
    this.#begin(null);
  }

  /** One player's tap or key. */
  play(side: Side, action: (entry: CardEntry) => void): void {
    const entry = this.entries?.[side];
    if (!entry || !this.#isOpen) return;
    const before = entry.moves;
    action(entry);
    if (entry.moves !== before) this.#change((match) => keepMoves(match, side, entry.moves));
  }

  pass(side: Side): void {
    if (this.#isOpen) this.#change((match) => togglePass(match, side));
  }

  moveOn(): void {
    this.#change(moveOn, false);
  }

  pause(): void {
    if (this.stage === 'playing') this.#change((match) => ({ ...match, stage: 'paused' }));
  }

  resume(): void {
    if (this.stage !== 'paused') return;
    this.#wasAway = false;
    this.#change((match) => ({ ...match, stage: 'playing' }));
  }

  get #isOpen(): boolean {
    return !!this.match && isOpen(this.match) && !this.#wasAway;
  }

  #answer(side: Side, answer: Answer): void {
    this.#change((before, now) => {
      const match = answerRound(before, side, answer, now);
      if (roundOf(match).hands[side].outcome) cue('correct');
      // The result is saved first, so that no reload finds a won match without one.
      if (winnerOf(match) === side && this.#id === FAMILYS) {
        const result = resultOf(match, now);
        this.results = { ...this.results, [match.id]: result };
        void this.#records.save(duelResults, match.id, result);
      }
      return match;
    });
  }

  #stepAway(): void {
    const wasOpen = this.#isOpen;
    this.#wasAway = true;
    if (wasOpen) this.#change((match) => ({ ...match }), false);
  }

  #begin(match: Match | null): void {
    if (!this.duel) return;
    this.#wasAway = false;
    const begunAt = nextStamp({ savedAt: this.duel.begunAt }, Date.now());
    this.#save({ ...this.duel, begunAt, match });
  }

  #change(change: (match: Match, now: number) => Match, byPlayer = true): void {
    const { duel } = this;
    if (!duel?.match) return;
    const match = change(duel.match, Date.now());
    if (match !== duel.match) this.#save({ ...duel, match }, byPlayer);
  }

  /** A change that is not a player's own doing never outranks play in another tab. */
  #save(duel: Duel, byPlayer = true): void {
    const now = Date.now();
    // It is stored with its clock stopped, so time away never counts.
    const match = duel.match && withClock(duel.match, false, now);
    const saved = { ...duel, match, savedAt: nextStamp(duel, byPlayer ? now : 0) };
    void this.#records.save(duelRecords, this.#id, saved);
    this.#show(saved);
  }

  #show(saved: Duel): void {
    this.#saved = saved;
    const match = saved.match && withClock(saved.match, !this.#wasAway, Date.now());
    this.duel = { ...saved, match };
    if (match) this.#layOut(match);
  }

  /** A hand keeps its entry, and so its chosen card, unless the round or its moves have changed. */
  #layOut(match: Match): void {
    const round = `${match.id} ${match.rounds.length}`;
    const kept = round === this.#entriesFor ? this.entries : null;
    this.#entriesFor = round;
    this.entries = bySide((side) => {
      const { cards, moves } = roundOf(match).hands[side];
      if (kept && canonical(kept[side].moves) === canonical(moves)) return kept[side];
      return new CardEntry(cards, (answer) => this.#answer(side, answer), {
        work: { moves, draft: '' },
        limit: firstLevel(match.players[side].level),
      });
    });
  }

  async #readDuel(): Promise<void> {
    const found = await this.#records.read(duelRecords, this.#id);
    const duel = merged(duelRecords, this.#saved, found ?? FRESH_DUEL);
    if (!this.#saved && duel.match && Date.now() - duel.savedAt > BREAK_MS) this.#wasAway = true;
    if (canonical(duel) !== canonical(this.#saved)) this.#show(duel);
  }

  async #readResults(): Promise<void> {
    const found = await this.#records.readAll(duelResults);
    this.results = { ...this.results, ...Object.fromEntries(found) };
  }
}
