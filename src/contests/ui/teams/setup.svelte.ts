import * as v from 'valibot';
import { secureRandom, seededRandom, seedFromText } from '../../../core/random.ts';
import { parseValue } from '../../../core/schema.ts';
import { localDate } from '../../../core/time/calendar.ts';
import { SettingsSchema, type Settings } from '../../../games/twenty-four/rules/hands/settings.ts';
import { useStorage } from '../../../storage/device.ts';
import type { Slot } from '../../../storage/slots.ts';
import { thisMoment } from '../../../ui/today.svelte.ts';
import type { ListedPupil } from '../../class-list.ts';
import { USUAL_SETTINGS } from '../../rules/team-match.ts';
import {
  balanced,
  drawnAtRandom,
  moved,
  resized,
  TeamSchema,
  withEveryone,
  type Team,
} from '../../rules/teams.ts';
import type { ChosenClass } from '../chosen-class.svelte.ts';

const ChoicesSchema = v.object({
  settings: SettingsSchema,
  /** With no class. A class keeps its own. */
  teams: v.array(TeamSchema),
});
/** Pupils' ids, which hold for that day alone. */
const AbsentSchema = v.object({ date: v.string(), pupils: v.array(v.string()) });

/** About this many to a team, when a class has had none. */
const USUAL_SIZE = 6;

/** The teams and the settings before a match. Make it while a component starts. */
export class TeamSetup {
  #choices: v.InferOutput<typeof ChoicesSchema>;
  /** Settings for this match only, such as a report's missed hands. */
  #once: Settings | undefined;
  #absent: string[];
  /** By class: what has been changed here, which its list hears of a moment later. */
  #edited = $state.raw<Record<string, Team[]>>({});
  readonly #chosen: ChosenClass;
  readonly #slot: Slot<v.InferOutput<typeof ChoicesSchema>>;
  readonly #absentSlot: Slot<v.InferOutput<typeof AbsentSchema>>;

  constructor(chosen: ChosenClass) {
    const { slots } = useStorage();
    this.#chosen = chosen;
    this.#slot = slots.json('team-choices', ChoicesSchema);
    this.#absentSlot = slots.json('absent', AbsentSchema);
    this.#choices = $state.raw(this.#slot.read() ?? { settings: USUAL_SETTINGS, teams: [] });
    this.#once = $state.raw(parseValue(SettingsSchema, chosen.plan?.once?.settings));
    const { date, pupils = [] } = this.#absentSlot.read() ?? {};
    this.#absent = $state.raw(date === localDate(thisMoment()) ? pupils : []);
  }

  get pupils(): ListedPupil[] {
    return this.#chosen.list?.byName ?? [];
  }

  readonly teams: Team[] = $derived.by(() => {
    const { list } = this.#chosen;
    if (!list) return resized(this.#choices.teams, Math.max(2, this.#choices.teams.length));
    const ids = this.pupils.map(({ id }) => id);
    const known = this.#edited[list.id] ?? list.teams;
    const count = Math.min(8, Math.max(2, Math.round(ids.length / USUAL_SIZE)));
    // Seeded, so that a class's first teams stay as they are until they are changed or played.
    if (known.length === 0)
      return drawnAtRandom(resized([], count), ids, [], seededRandom(seedFromText(list.id)));
    const present = known.map((team) => ({
      ...team,
      members: team.members.map((id) => list.find(id)?.id ?? id),
    }));
    return withEveryone(present, ids);
  });

  get settings(): Settings {
    return this.#once ?? this.#choices.settings;
  }

  set settings(settings: Settings) {
    if (this.#once) this.#once = settings;
    else this.#slot.write((this.#choices = { ...this.#choices, settings }));
  }

  /** As they will play. */
  get present(): Team[] {
    return this.teams.map((team) => ({
      ...team,
      members: team.members.filter((id) => !this.isAbsent(id)),
    }));
  }

  isAbsent(pupil: string): boolean {
    return this.#absent.includes(pupil);
  }

  toggleAbsent(pupil: string): void {
    this.#absent = this.isAbsent(pupil)
      ? this.#absent.filter((id) => id !== pupil)
      : [...this.#absent, pupil];
    this.#absentSlot.write({ date: localDate(thisMoment()), pupils: this.#absent });
  }

  draw(count = this.teams.length): void {
    const ids = this.pupils.map(({ id }) => id);
    this.keep(drawnAtRandom(resized(this.teams, count), ids, this.#absent, secureRandom));
  }

  balance(): void {
    this.keep(balanced(this.teams, this.pupils, this.#absent, secureRandom));
  }

  move(pupil: string, to: number): void {
    this.keep(moved(this.teams, pupil, to));
  }

  changeTeam(place: number, changes: Partial<Team>): void {
    this.keep(this.teams.map((team, each) => (each === place ? { ...team, ...changes } : team)));
  }

  keep(teams = this.teams): void {
    const { list } = this.#chosen;
    if (!list) return void this.#slot.write((this.#choices = { ...this.#choices, teams }));
    this.#edited = { ...this.#edited, [list.id]: teams };
    void list.keepTeams(teams);
  }
}
