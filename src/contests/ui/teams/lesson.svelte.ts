import { onDestroy, untrack } from 'svelte';
import { secureRandom } from '../../../core/random.ts';
import { canonical, nextStamp } from '../../../core/record.ts';
import { resumeClock, stopClock } from '../../../core/time/clock.ts';
import { NO_CLASS } from '../../../matches/rules/class-info.ts';
import { listedPlayer } from '../../../matches/rules/player.ts';
import { useRooms } from '../../../room/ui/rooms.ts';
import { isAbout } from '../../../storage/records.ts';
import type { ClassList } from '../../class-list.ts';
import {
  accountOf,
  awardsIn,
  roundOf,
  startMatch,
  teamMatches,
  withRound,
  type TeamMatch,
} from '../../rules/team-match.ts';
import { CURRENT } from '../../store/team-match.ts';
import { useClassList } from '../chosen-class.svelte.ts';
import { namesOf } from './names.ts';

function withClock(match: TeamMatch, isRunning: boolean, now: number): TeamMatch {
  const { clock } = roundOf(match);
  const runs = isRunning && match.stage === 'playing';
  return withRound(match, { clock: runs ? resumeClock(clock, now) : stopClock(clock, now) });
}

/** The match on this screen, saved at every change. Make it while a component starts. */
export class TeamLesson {
  /** Undefined until it has been read, and null if none was ever played. */
  match = $state.raw<TeamMatch | null>();
  now = $state(Date.now());
  /** Rises when another tab has changed it. */
  readings = $state(0);
  /** Its clock stands still while the set-up is shown in its place. */
  #isShown = $state(false);
  readonly #history = useRooms().history;
  readonly #classId = $derived(this.match?.classId);
  readonly #list = useClassList(() => this.#classId);

  constructor() {
    const listening = new AbortController();
    const ticker = setInterval(() => (this.now = Date.now()), 200);
    const unwatch = this.#history.records.watch(
      (event) => event.type === 'changed' && isAbout(event, teamMatches) && void this.#read(),
    );
    const follow = (): void => this.#keepClock(!document.hidden);
    document.addEventListener('visibilitychange', follow, listening);
    addEventListener('pagehide', () => this.#keepClock(false), listening);
    onDestroy(() => {
      this.#keepClock(false);
      listening.abort();
      clearInterval(ticker);
      unwatch();
    });
    void this.#read();

    // This also makes up for an account that a reload cut short.
    const result = $derived(
      this.match &&
        canonical([
          this.match.id,
          this.match.rounds.length,
          awardsIn(this.match),
          this.match.stage === 'finished',
        ]),
    );
    $effect(() => {
      if (result && this.list !== undefined && this.isShown) untrack(() => this.#account());
    });
  }

  get list(): ClassList | null | undefined {
    return this.#list.value;
  }

  get isShown(): boolean {
    return this.#isShown;
  }

  set isShown(isShown: boolean) {
    this.#isShown = isShown;
    this.#keepClock(!document.hidden);
  }

  start(setup: Parameters<typeof startMatch>[0]): void {
    this.#isShown = true;
    this.#save(startMatch(setup, secureRandom, Date.now()));
  }

  change(change: (match: TeamMatch, now: number) => TeamMatch): void {
    const changed = this.match && change(this.match, Date.now());
    if (changed && changed !== this.match) this.#save(changed);
  }

  /** A change that is not the teacher's own doing never outranks play in another tab. */
  #save(match: TeamMatch, byTeacher = true, isRunning = true): void {
    const now = (this.now = Date.now());
    // It is stored with its clock stopped, so time away never counts.
    const savedAt = nextStamp(this.match ?? undefined, byTeacher ? now : 0);
    const saved = { ...withClock(match, false, now), savedAt };
    void this.#history.records.save(teamMatches, CURRENT, saved);
    this.match = withClock(saved, isRunning && this.#isShown, now);
  }

  #keepClock(isRunning: boolean): void {
    const { match } = this;
    if (match?.stage !== 'playing') return;
    if (roundOf(match).clock.since !== null) this.#save(match, false, isRunning);
    else this.match = withClock(match, isRunning && this.#isShown, Date.now());
  }

  #account(): void {
    const { match, list } = this;
    if (!match || !match.hasBegun) return;
    // A class that has been erased gets no more.
    const account = accountOf(
      { ...withClock(match, false, Date.now()), classId: list ? match.classId : NO_CLASS },
      namesOf(match.teams),
      (id) => {
        const pupil = list?.find(id);
        return pupil && listedPlayer(pupil);
      },
    );
    void this.#history.save(match.id, account);
  }

  async #read(): Promise<void> {
    const found = await this.#history.records.read(teamMatches, CURRENT);
    if (found && this.match && found.savedAt <= this.match.savedAt) return;
    this.match = found
      ? withClock(found, this.#isShown && !document.hidden, Date.now())
      : (this.match ?? null);
    this.readings++;
  }
}
