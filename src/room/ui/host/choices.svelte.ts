import { fitsGame, gameNamed, type Games } from '../../../core/game.ts';
import { t } from '../../../i18n/host/index.ts';
import type { Slot, Slots } from '../../../storage/slots.ts';
import {
  ChoicesSchema,
  FIRST_CHOICES,
  forLesson,
  PlanSchema,
  setupFrom,
  withSettings,
  type Choices,
  type Plan,
} from '../../rules/choices.ts';
import type { Aliases, Setup } from '../../rules/state.ts';

/** The host's choices on screen. */
export class RoomChoices {
  value: Choices;
  #plan: Plan | undefined;
  readonly #slot: Slot<Choices>;
  readonly #planSlot: Slot<Plan>;
  readonly #games: Games;

  constructor(slots: Slots, games: Games) {
    this.#slot = slots.json('room-choices', ChoicesSchema);
    this.#games = games;
    this.value = $state.raw(this.#slot.read() ?? FIRST_CHOICES);
    this.#planSlot = slots.json('next-match', PlanSchema, 'tab');
    const plan = this.#planSlot.read();
    this.#plan = $state.raw(plan?.once && !fitsGame(games, plan.once) ? undefined : plan);
  }

  get setup(): Setup {
    return setupFrom(this.value, this.#games);
  }

  /** It waits for a room, and is no part of what is remembered for later ones. */
  get plan(): Plan | undefined {
    return this.#plan;
  }

  set plan(plan: Plan | undefined) {
    this.#planSlot.write((this.#plan = plan));
  }

  get aliases(): Aliases | null {
    const { first, second } = t.host.aliases;
    return this.value.friendlyNames ? { first: first.split(','), second: second.split(',') } : null;
  }

  change(changes: Partial<Choices>): void {
    this.value = { ...this.value, ...changes };
    this.#slot.write(this.value);
  }

  startLesson(classId: string): void {
    this.change(forLesson(this.value, classId, this.#games));
  }

  /** Starts from what a room has now. */
  adopt({ game, settings, autoNext, classId }: Setup, friendlyNames: boolean): void {
    this.change({
      ...withSettings(this.value, gameNamed(this.#games, game), settings),
      autoNext,
      classId,
      friendlyNames,
    });
  }

  changeSettings(game: string, settings: unknown): void {
    this.change(withSettings(this.value, gameNamed(this.#games, game), settings));
  }
}
