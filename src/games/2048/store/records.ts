import * as v from 'valibot';
import { higher, type RecordType } from '../../../core/record.ts';
import { CountSchema, SeedSchema } from '../../../core/schema.ts';
import { VariantSchema, type Position, type Start, type Variant } from '../rules/position.ts';
import { isOver } from '../rules/slide.ts';
import { Timeline } from '../rules/timeline.ts';

const SavedGameSchema = v.object({
  ...VariantSchema.entries,
  seed: SeedSchema,
  letters: v.pipe(v.string(), v.regex(/^[udlr]*$/)),
  /** How many of the letters have been played and not undone. */
  moves: CountSchema,
  assisted: v.boolean(),
  /** The score to beat, in a game from a challenge link. */
  target: v.optional(CountSchema),
  /** The game that New game put aside. */
  previous: v.nullable(v.string()),
  /** See `Achieved`. */
  passedBest: v.optional(v.nullable(CountSchema)),
  made2048: v.optional(v.boolean()),
  /** Counts every change, so that a tab which fell behind can't overwrite what came since. */
  revision: CountSchema,
  savedAt: CountSchema,
  // These follow from the moves. They are here so that statistics and opening need no replay.
  score: CountSchema,
  highestTile: CountSchema,
  over: v.boolean(),
  reached: v.optional(v.object({ board: v.array(CountSchema), wonAt: v.nullable(CountSchema) })),
});
export type SavedGame = v.InferOutput<typeof SavedGameSchema>;

export function blankGame({ size, rules, seed }: Start, previous: string | null): SavedGame {
  const unplayed = {
    letters: '',
    moves: 0,
    score: 0,
    highestTile: 0,
    over: false,
    passedBest: null,
  };
  return { size, rules, seed, previous, assisted: false, revision: 0, savedAt: 0, ...unplayed };
}

export function isUnplayed({ letters }: SavedGame): boolean {
  return letters === '';
}

/** What a game that takes this one's place can bring back: the last one that was played. */
export function gameToGoBackTo(id: string, game: SavedGame): string | null {
  return isUnplayed(game) ? game.previous : id;
}

/** The fields of a saved game that follow from its moves. */
export function summaryOf({
  board,
  score,
  moves,
  wonAt,
}: Position): Pick<SavedGame, 'moves' | 'score' | 'highestTile' | 'over' | 'reached'> {
  return {
    moves,
    score,
    highestTile: Math.max(...board),
    over: isOver(board),
    reached: { board, wonAt },
  };
}

/** A saved game where it was left. Its moves are replayed only if it has no board that fits. */
export function timelineOf(game: SavedGame): Timeline {
  const { reached, size, score, moves, letters } = game;
  const fits = reached?.board.length === size ** 2 && moves <= letters.length;
  return new Timeline(game, letters, fits ? { ...reached, score, moves } : moves);
}

export const savedGames: RecordType<SavedGame> = {
  name: '2048-game',
  schema: SavedGameSchema,
  store: 'games',
  isPersonal: true,
  merge: (stored, incoming) =>
    higher(stored, incoming, ({ revision, savedAt }) => [revision, savedAt]),
  isProgress: (game) => !isUnplayed(game),
};

const BestSchema = v.object({
  current: v.string(),
  /** When `current` was last chosen or played. */
  savedAt: CountSchema,
  best: CountSchema,
  bestAssisted: CountSchema,
});
export type Best = v.InferOutput<typeof BestSchema>;

export const NO_BEST: Best = { current: '', savedAt: 0, best: 0, bestAssisted: 0 };

/** One for each mode: its best scores, and its game in play. */
export const bests: RecordType<Best> = {
  name: '2048-best',
  isPersonal: true,
  schema: BestSchema,
  merge: (stored, incoming) => ({
    ...higher(stored, incoming, ({ savedAt, current }) => [savedAt, current]),
    best: Math.max(stored.best, incoming.best),
    bestAssisted: Math.max(stored.bestAssisted, incoming.bestAssisted),
  }),
};

export function variantId({ size, rules }: Variant): string {
  return `${size}-${rules}`;
}

/** The best score that a game counts for. */
export function bestFor({ assisted }: Pick<SavedGame, 'assisted'>, record: Best): number {
  return assisted ? record.bestAssisted : record.best;
}
