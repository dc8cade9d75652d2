import type { People, Pupil } from '../pupils/people.ts';
import type { ReceivedHandIn } from './assignment.ts';
import { counted } from './marked.ts';

export interface Done extends ReceivedHandIn {
  label: string;
  isStranger: boolean;
}

/** Who has done one homework and who hasn't, in the order of the class's list, with strangers last. */
export interface Progress {
  done: Done[];
  notYet: Pupil[];
}

export function progressOf(
  homework: string,
  handIns: readonly ReceivedHandIn[],
  people: People,
): Progress {
  const own = handIns.filter((handIn) => handIn.homework === homework);
  const byPerson = new Map(
    counted(own, people).map((handIn) => [people.personOf(handIn.player)?.id, handIn]),
  );
  const doneBy = (id: string, label: string): Done | [] => {
    const handIn = byPerson.get(id);
    return handIn ? { ...handIn, label, isStranger: !people.pupils.has(id) } : [];
  };
  const pupils = [...people.pupils.values()];
  return {
    done: [
      ...pupils.flatMap(({ id, label }) => doneBy(id, label)),
      ...[...people.strangers.values()].flatMap(({ id, name }) => doneBy(id, name)),
    ],
    notYet: pupils.filter(({ id }) => !byPerson.has(id)),
  };
}
