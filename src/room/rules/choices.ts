import * as v from 'valibot';
import { required } from '../../core/failures.ts';
import type { Game, Games } from '../../core/game.ts';
import { parseValue } from '../../core/schema.ts';
import { NO_CLASS } from '../../matches/rules/class-info.ts';
import { SetupSchema, type Setup } from './state.ts';

export const ChoicesSchema = v.object({
  game: v.string(),
  /** By game, so that switching games and back loses nothing. */
  settings: v.record(v.string(), v.unknown()),
  projector: v.boolean(),
  autoNext: v.boolean(),
  friendlyNames: v.boolean(),
  classId: v.string(),
});
/** What a host chose for a room, remembered for the next one. */
export type Choices = v.InferOutput<typeof ChoicesSchema>;

/** What the next match is to be, when it was asked for on another screen. */
export const PlanSchema = v.object({
  classId: v.string(),
  /** For that match only. */
  once: v.optional(v.pick(SetupSchema, ['game', 'settings'])),
});
export type Plan = v.InferOutput<typeof PlanSchema>;

export const FIRST_CHOICES: Choices = {
  game: '',
  settings: {},
  projector: false,
  autoNext: true,
  friendlyNames: false,
  classId: NO_CLASS,
};

/** Settings that can't be read stay in the choices as they are, and the defaults stand in. */
export function setupFrom(choices: Choices, games: Games): Setup {
  const { projector, autoNext, classId } = choices;
  const game = games.get(choices.game) ?? required([...games.values()][0], 'game');
  const settings = parseValue(game.schemas.settings, choices.settings[game.id]) ?? game.defaults;
  return { game: game.id, settings, projector, autoNext, classId };
}

export function withSettings(choices: Choices, { id }: Game, settings: unknown): Choices {
  return {
    ...choices,
    game: id,
    settings: { ...choices.settings, [id]: settings },
  };
}

/** A lesson is on a projector, and goes on with the last lesson's choices. A family's are not those. */
export function forLesson(choices: Choices, classId: string, games: Games): Choices {
  if (choices.projector && choices.classId !== NO_CLASS) return { ...choices, classId };
  const game = required([...games.values()][0], 'game');
  const own = setupFrom({ ...choices, game: game.id }, games).settings;
  const settings = game.forLesson?.(own) ?? own;
  return { ...withSettings(choices, game, settings), projector: true, autoNext: false, classId };
}
