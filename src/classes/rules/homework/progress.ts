import type { PersonOf } from '../../../matches/rules/player.ts';
import { groupBy } from '../group-by.ts';
import { isInClass, wasInClass, type People, type Pupil } from '../pupils/people.ts';
import type { ReceivedHandIn } from './assignment.ts';

/** One person's goes at one homework, in the order that they were received. */
interface Goes {
  person: string;
  all: ReceivedHandIn[];
  /** The first, since a second go knows the answers. Or the one that the teacher chose. */
  counted: ReceivedHandIn;
}

function goesIn(handIns: readonly ReceivedHandIn[], personOf: PersonOf): Goes[] {
  const owned = handIns.flatMap((handIn) => {
    const person = personOf(handIn.player, handIn.within);
    return person && !person.isErased ? { person: person.id, handIn } : [];
  });
  const byWhose = groupBy(owned, ({ person, handIn }) => `${handIn.homework} ${person}`);
  return [...byWhose.values()].map((own) => {
    const { person, handIn: counted } = own.reduce((best, each) =>
      (each.handIn.marked.chosenAt ?? 0) > (best.handIn.marked.chosenAt ?? 0) ? each : best,
    );
    return { person, all: own.map(({ handIn }) => handIn), counted };
  });
}

/** Each person's one hand-in of each homework. */
export function counted(
  handIns: readonly ReceivedHandIn[],
  { personOf }: People,
): ReceivedHandIn[] {
  return goesIn(handIns, personOf).map((goes) => goes.counted);
}

export interface Done extends Goes {
  label: string;
  isStranger: boolean;
}

/** Who has done one homework and who hasn't, in the order of the class's list, with strangers last. */
export interface Progress {
  done: Done[];
  /** Without those who joined the class after it was set, or who have left. */
  notYet: Pupil[];
}

export function progressOf(
  { id: homework, setAt }: { id: string; setAt: number },
  handIns: readonly ReceivedHandIn[],
  people: People,
): Progress {
  const own = handIns.filter((handIn) => handIn.homework === homework);
  const byPerson = new Map(goesIn(own, people.personOf).map((goes) => [goes.person, goes]));
  const doneBy = (id: string, label: string): Done | [] => {
    const goes = byPerson.get(id);
    return goes ? { ...goes, label, isStranger: !people.pupils.has(id) } : [];
  };
  const pupils = [...people.pupils.values()];
  return {
    done: [
      ...pupils.flatMap(({ id, label }) => doneBy(id, label)),
      ...[...people.strangers.values()].flatMap(({ id, name }) => doneBy(id, name)),
    ],
    notYet: pupils.filter(
      (pupil) => !byPerson.has(pupil.id) && isInClass(pupil) && wasInClass(pupil, setAt),
    ),
  };
}
