import {
  addDays,
  FIRST_DAILY,
  isPast,
  localDate,
  type Moment,
} from '../../../core/time/calendar.ts';
import type { GameStore } from './game-store.ts';
import { bests, gameToGoBackTo, isUnplayed, NO_BEST, type Best } from './records.ts';
import { dailyMode, dateOfGame, type Mode } from './mode.ts';

/**
 * The Daily to open: the one `asked` for, if its date has come. Yesterday's also opens when its
 * game ran past midnight and today's has not been opened yet.
 */
export async function openDaily(store: GameStore, now: Moment, asked?: string): Promise<Mode> {
  const today = localDate(now);
  const yesterday = addDays(today, -1);
  const played = (await store.gamesOf(dailyMode(today))).filter(([, game]) => !isUnplayed(game));
  const lastOn = (date: string): (typeof played)[number] | undefined =>
    played.filter(([id]) => dateOfGame(id) === date).at(-1);

  async function ranPastMidnight(): Promise<boolean> {
    const [, game] = lastOn(yesterday) ?? [];
    if (!game || isPast(yesterday, now) || lastOn(today)) return false;
    if (game.over && localDate({ ...now, at: game.savedAt }) !== today) return false;
    return !(await store.records.read(bests, today));
  }

  const wanted = asked ?? ((await ranPastMidnight()) ? yesterday : today);
  const date = wanted >= FIRST_DAILY && wanted <= today ? wanted : today;

  // A board that was only looked at gives way to a game from a backup.
  const last = lastOn(date);
  const record = await store.readBest(dailyMode(date));
  const current = await store.readGame(record.current);
  if (last && current && !gameToGoBackTo(record.current, current)) await store.putInPlay(...last);
  return dailyMode(date);
}

/** The best scores of any date. */
export async function dailyBests({ records }: GameStore): Promise<Best> {
  const days = [...(await records.readAll(bests))].filter(([id]) => dateOfGame(id));
  return days.reduce((all, [, day]) => bests.merge(all, day), NO_BEST);
}
