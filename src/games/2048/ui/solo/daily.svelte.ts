import { untrack } from 'svelte';
import { dailyNumber, parseDate } from '../../../../core/time/calendar.ts';
import { dateText } from '../../../../i18n/format.ts';
import { shell } from '../../../../ui/shell.svelte.ts';
import { Today } from '../../../../ui/today.svelte.ts';
import { DAILY_HASH } from '../../rules/daily.ts';
import { openDaily } from '../../store/daily.ts';
import type { GameStore } from '../../store/game-store.ts';
import { gameToGoBackTo } from '../../store/records.ts';
import { dailyMode } from '../../store/mode.ts';
import { t } from '../../words/index.ts';
import { Solo2048 } from './solo.svelte.ts';

/** Which date's game is on screen. Make it while a component starts. */
export class Daily2048 {
  readonly today = new Today();
  readonly solo: Solo2048;

  constructor(store: GameStore, askedDate: string) {
    const solo = (this.solo = new Solo2048(store, dailyMode(this.today.date)));
    const asked = parseDate(askedDate);
    solo.open(openDaily(store, this.today.now, asked));
    // A friend further east may be a day ahead.
    if (asked && asked > this.today.date)
      shell.say(t.dailyTiles.notYet(dateText(asked, { dateStyle: 'long' })), 8_000);

    const isOpen = $derived(solo.shown !== null);
    // Past midnight the address names the date, so that a reload stays on it.
    $effect(() => {
      if (!isOpen) return;
      const hash = this.isToday ? DAILY_HASH : `${DAILY_HASH}/${solo.mode.date}`;
      untrack(() => {
        const wasPlayed = gameToGoBackTo(solo.record.current, solo.current.game) !== null;
        if (this.isToday || wasPlayed || solo.mode.date === asked) shell.replaceHash(hash);
        else this.openToday();
      });
    });
  }

  get name(): string {
    return t.dailyTiles.numbered(dailyNumber(this.solo.mode.date ?? this.today.date));
  }

  get isToday(): boolean {
    return this.solo.mode.date === this.today.date;
  }

  openToday(): void {
    const { solo, today } = this;
    solo.open(openDaily(solo.store, today.now, today.date));
  }
}
