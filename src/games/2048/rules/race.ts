import * as v from 'valibot';
import type { Game, Ranking, Result } from '../../../core/game.ts';
import { randomSeed } from '../../../core/random.ts';
import { CountSchema, SeedSchema } from '../../../core/schema.ts';
import { copyOf, firstPosition, playInPlace, type Position, type Start } from './position.ts';
import { BoardSchema, LiveSchema, liveView, type Live } from './rivals.ts';
import { DIRECTION_OF, isOver, type Letter } from './slide.ts';

export const RACE_MINUTES = [1, 3, 5] as const;
export const RACE_TILES = [128, 256, 512, 1024, 2048] as const;
/** A race to a tile needs an end too, for when the last player in it has walked away. */
const TILE_RACE_MINUTES = 20;
const SHOWN_BOARDS = 5;

const SettingsSchema = v.object({
  goal: v.picklist(['score', 'tile']),
  minutes: v.picklist(RACE_MINUTES),
  tile: v.picklist(RACE_TILES),
});
export type RaceSettings = v.InferOutput<typeof SettingsSchema>;

export interface Race {
  settings: RaceSettings;
  deal: { seed: number };
  progress: Position;
  /** A guest sends moves and nothing else. The host plays them itself. */
  action: Letter;
  live: Live;
  /** The best boards, best first. */
  reveal: { board: number[]; score: number }[];
}

export function raceStart({ seed }: Race['deal']): Start {
  return { size: 4, rules: 'standard', seed };
}

export function afterMoves(
  deal: Race['deal'],
  from: Position,
  letters: readonly Letter[],
): Position {
  const position = copyOf(from);
  const start = raceStart(deal);
  for (const letter of letters) playInPlace(position, start, DIRECTION_OF[letter]);
  return position;
}

/** Undefined while the player is still in the race. */
export function resultOf(
  { goal, tile }: RaceSettings,
  { board, score }: Position,
): Result | undefined {
  if (goal === 'tile' && board.includes(tile))
    return { verdict: 'finished', points: score, wins: true };
  return isOver(board) ? { verdict: 'finished', points: score } : undefined;
}

function ranking({ goal, minutes, tile }: RaceSettings): Ranking {
  return goal === 'tile'
    ? { id: `2048-to-${tile}`, by: 'fastest' }
    : { id: `2048-${minutes}-min`, by: 'best' };
}

export const race: Game<Race> = {
  id: '2048',
  schemas: {
    settings: SettingsSchema,
    deal: v.object({ seed: SeedSchema }),
    progress: v.object({
      board: BoardSchema,
      score: CountSchema,
      moves: CountSchema,
      wonAt: v.nullable(CountSchema),
    }),
    action: v.picklist(['u', 'd', 'l', 'r']),
    live: LiveSchema,
    reveal: v.pipe(
      v.array(v.object({ board: BoardSchema, score: CountSchema })),
      v.maxLength(SHOWN_BOARDS),
    ),
  },
  defaults: { goal: 'score', minutes: 3, tile: 512 },
  publicSettings: (settings) => settings,
  plan: ({ goal, minutes }) => ({
    rounds: 1,
    limitMs: (goal === 'tile' ? TILE_RACE_MINUTES : minutes) * 60_000,
    leadInMs: 3_000,
    batchMs: 400,
    continuous: true,
    fixedLength: true,
  }),
  deal: (_settings, _earlier, random) => ({ seed: randomSeed(random) }),
  begin: (deal) => firstPosition(raceStart(deal)),
  act(settings, deal, before, letter) {
    const progress = afterMoves(deal, before, [letter]);
    return { progress, result: resultOf(settings, progress) };
  },
  timeUp: (_settings, { score }) => ({ verdict: 'finished', points: score }),
  live: liveView,
  reveal: (_deal, positions) =>
    [...positions]
      .sort((a, b) => b.score - a.score)
      .slice(0, SHOWN_BOARDS)
      .map(({ board, score }) => ({ board, score })),
  ranking,
};

export default race;
