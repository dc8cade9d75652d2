import * as v from 'valibot';
import { reportFailure, required } from '../../core/failures.ts';
import { upgradeData, type Game, type Games } from '../../core/game.ts';
import { tryReading } from '../../core/record.ts';
import { OrdinalSchema } from '../../core/schema.ts';
import { DEFAULT_GROUP, SetupSchema, type Setup } from './state.ts';

export const ChoicesSchema = v.object({
  game: v.string(),
  /** By game, so that switching games and back loses nothing. */
  settings: v.record(v.string(), v.unknown()),
  /** By game: the version of its settings. None means 1. */
  versions: v.optional(v.record(v.string(), OrdinalSchema)),
  projector: v.boolean(),
  autoNext: v.boolean(),
  friendlyNames: v.boolean(),
  /** The group. */
  board: v.string(),
});
/** What a host chose for a room, remembered for the next one. */
export type Choices = v.InferOutput<typeof ChoicesSchema>;

/** What the next match is to be, when it was asked for on another screen. */
export const PlanSchema = v.object({
  board: v.string(),
  /** For that match only. */
  once: v.optional(v.pick(SetupSchema, ['game', 'version', 'settings'])),
});
export type Plan = v.InferOutput<typeof PlanSchema>;

export const FIRST_CHOICES: Choices = {
  game: '',
  settings: {},
  projector: false,
  autoNext: true,
  friendlyNames: false,
  board: DEFAULT_GROUP,
};

/** Settings that can't be read stay in the choices as they are, and the defaults stand in. */
export function setupFrom(choices: Choices, games: Games): Setup {
  const { settings, versions, projector, autoNext, board } = choices;
  const game = games.get(choices.game) ?? required([...games.values()][0], 'game');
  const reading = tryReading(() =>
    game.id in settings
      ? upgradeData(game, 'settings', settings[game.id], versions?.[game.id])
      : game.defaults,
  );
  if (reading.status === 'damaged') reportFailure('reading the room choices', reading.cause);
  const own = reading.status === 'read' ? reading.value : game.defaults;
  return { game: game.id, version: game.version, settings: own, projector, autoNext, board };
}

export function withSettings(choices: Choices, { id, version }: Game, settings: unknown): Choices {
  return {
    ...choices,
    game: id,
    settings: { ...choices.settings, [id]: settings },
    versions: { ...choices.versions, [id]: version },
  };
}

/** A lesson is on a projector, and goes on with the last lesson's choices. A family's are not those. */
export function forLesson(choices: Choices, board: string, games: Games): Choices {
  if (choices.projector && choices.board !== DEFAULT_GROUP) return { ...choices, board };
  const game = required([...games.values()][0], 'game');
  const own = setupFrom({ ...choices, game: game.id }, games).settings;
  const settings = game.forLesson?.(own) ?? own;
  return { ...withSettings(choices, game, settings), projector: true, autoNext: false, board };
}
