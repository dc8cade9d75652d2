import { nextStamp } from '../../../core/record.ts';
import type { OwnStorage, Records } from '../../../storage/folder.ts';
import type { Slot } from '../../../storage/slots.ts';
import type { Challenge } from '../rules/challenge.ts';
import { USUAL_VARIANT, VariantSchema, type Start, type Variant } from '../rules/position.ts';
import { Timeline } from '../rules/timeline.ts';
import {
  bests,
  blankGame,
  gameToGoBackTo,
  isUnplayed,
  savedGames,
  summaryOf,
  variantId,
  type SavedGame,
  type Best,
} from './records.ts';
import { bestId, dateOfGame, newGameId, modeOf, type Mode } from './mode.ts';

type StartingState = Partial<Pick<SavedGame, 'letters' | 'assisted' | 'target'>>;

function recordFrom(games: [string, SavedGame][]): Best {
  const best = (assisted: boolean): number =>
    Math.max(0, ...games.map(([, game]) => (game.assisted === assisted ? game.score : 0)));
  return {
    current: games.at(-1)?.[0] ?? '',
    savedAt: 0,
    best: best(false),
    bestAssisted: best(true),
  };
}

/** One player's solo games. */
export class GameStore {
  readonly records: Records;
  readonly lastVariant: Slot<Variant>;

  constructor({ records, slots }: OwnStorage) {
    this.records = records;
    this.lastVariant = slots.json('2048-variant', VariantSchema);
  }

  /** Hears of what another tab, or an import, changes. */
  watch(changed: () => void): () => void {
    return this.records.watch((event) => {
      if (event.type === 'changed' && event.key.startsWith('2048')) changed();
    });
  }

  readGame(id: string): Promise<SavedGame | undefined> {
    return this.records.read(savedGames, id);
  }

  /** By id, oldest first. A Daily's are those of every date. */
  async gamesOf(mode: Mode): Promise<[string, SavedGame][]> {
    return [...(await this.records.readAll(savedGames))]
      .filter(([id, game]) => variantId(game) === variantId(mode) && !dateOfGame(id) === !mode.date)
      .sort(([, a], [, b]) => a.savedAt - b.savedAt);
  }

  /** Where none is stored, or it names no game, as one from a backup doesn't, the games fill it in. */
  async readBest(mode: Mode): Promise<Best> {
    const stored = await this.records.read(bests, bestId(mode));
    if (stored?.current) return stored;
    const made = recordFrom(
      (await this.gamesOf(mode)).filter(([id]) => dateOfGame(id) === mode.date),
    );
    return bests.merge(stored ?? made, made);
  }

  /** The game that `#/2048` would open, if there is one. */
  async ownGame(): Promise<SavedGame | undefined> {
    const record = await this.readBest(this.lastVariant.read() ?? USUAL_VARIANT);
    return this.readGame(record.current);
  }

  /** The game in play, if storage is in trouble, and so it may be there although it could not be read. */
  hiddenGame({ current }: Best): string | null {
    return current && this.records.trouble ? current : null;
  }

  /** The latest unfinished try at a challenge. */
  async challengeInProgress({
    target,
    ...start
  }: Challenge): Promise<[string, SavedGame] | undefined> {
    const games = await this.gamesOf(start);
    return games
      .filter(([, game]) => game.seed === start.seed && game.target === target && !game.over)
      .at(-1);
  }

  /** Puts a new game in play, and the last one aside as New game would. */
  async startGame(mode: Mode, seed: number, state: StartingState): Promise<void> {
    const start: Start = { size: mode.size, rules: mode.rules, seed };
    const record = await this.readBest(mode);
    const current = await this.readGame(record.current);
    const previous = current ? gameToGoBackTo(record.current, current) : this.hiddenGame(record);
    const { position } = new Timeline(start, state.letters);
    const id = newGameId(mode);
    const game = {
      ...blankGame(start, previous),
      ...state,
      ...summaryOf(position),
      // A copy's score counts as a best at once, and is not there to be passed.
      ...(state.letters && { passedBest: 0 }),
      savedAt: Date.now(),
    };
    void this.records.save(savedGames, id, game);
    await this.putInPlay(id, game);
  }

  async putInPlay(id: string, { size, rules, score, assisted }: SavedGame): Promise<void> {
    const mode = modeOf(id, { size, rules });
    const record = await this.readBest(mode);
    if (!mode.date) this.lastVariant.write({ size, rules });
    void this.records.save(bests, bestId(mode), {
      ...record,
      bestAssisted: Math.max(record.bestAssisted, assisted ? score : 0),
      current: id,
      savedAt: nextStamp(record, Date.now()),
    });
  }

  /** After an import, a board that nobody has touched gives way to a game in progress, unless that was put aside for it. */
  async uncoverGamesInProgress(): Promise<void> {
    const opening = this.lastVariant.read() ?? USUAL_VARIANT;
    const all = await this.records.readAll(savedGames);
    const played = [...all]
      .filter(([id, game]) => !isUnplayed(game) && !dateOfGame(id))
      .sort(([, a], [, b]) => a.savedAt - b.savedAt);
    const isTouched = async (variant: Variant): Promise<boolean> => {
      const record = await this.readBest(variant);
      const own = played.filter(([, game]) => variantId(game) === variantId(variant));
      const isPutAside = own.length > 0 && all.get(record.current)?.previous === own.at(-1)?.[0];
      return isPutAside || own.some(([id]) => id === record.current);
    };
    for (const [id, game] of new Map(played.map((entry) => [variantId(entry[1]), entry])).values())
      if (!game.over && !(await isTouched(game))) await this.putInPlay(id, game);
    const { size, rules } = (await isTouched(opening)) ? opening : (played.at(-1)?.[1] ?? opening);
    this.lastVariant.write({ size, rules });
  }
}
