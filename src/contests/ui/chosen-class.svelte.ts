import { NO_CLASS, type ClassInfo } from '../../matches/rules/class-info.ts';
import type { Plan } from '../../room/rules/choices.ts';
import { useRooms } from '../../room/ui/rooms.ts';
import { useStorage } from '../../storage/device.ts';
import { live } from '../../ui/live.svelte.ts';
import { useClassLists, type ClassList } from '../class-list.ts';

/** A class's list, kept up to date. Undefined while it is read, and null for no class. Make it while a component starts. */
export function useClassList(idOf: () => string | undefined): {
  readonly value: ClassList | null | undefined;
} {
  const [{ history }, read] = [useRooms(), useClassLists()];
  const found = live(history, async () => {
    const id = idOf();
    return { id, list: id && id !== NO_CLASS ? await read(history, id) : undefined };
  });
  return {
    get value() {
      const id = idOf();
      if (id === NO_CLASS) return null;
      return id && found.value?.id === id ? (found.value.list ?? null) : undefined;
    },
  };
}

/**
 * The class that a contest is being set up for: the one whose page led here, or else none until one is picked.
 * A reload keeps it. Make it while a component starts.
 */
export class ChosenClass {
  /** What the screen that led here asked for. */
  readonly plan: Plan | undefined;
  #id = $state(NO_CLASS);
  readonly #slot = useStorage().slots.text('contest-class', 'tab');
  readonly #list = useClassList(() => this.#id);
  readonly #classes: { readonly value: ReadonlyMap<string, ClassInfo> | undefined };

  constructor() {
    const { choices, history } = useRooms();
    this.plan = choices.plan;
    queueMicrotask(() => (choices.plan = undefined));
    this.#classes = live(history, () => history.classes());
    this.id = this.plan?.classId ?? this.#slot.read() ?? NO_CLASS;
    $effect(() => () => void this.#slot.write(undefined));
  }

  get id(): string {
    return this.list === null ? NO_CLASS : (this.list?.id ?? this.#id);
  }

  set id(id: string) {
    this.#id = id;
    this.#slot.write(id);
  }

  get list(): ClassList | null | undefined {
    return this.#list.value;
  }

  get classes(): ReadonlyMap<string, ClassInfo> | undefined {
    return this.#classes.value;
  }
}
