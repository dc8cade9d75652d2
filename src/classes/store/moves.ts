import { nameKey } from '../../core/players/names.ts';
import { groupBy } from '../rules/group-by.ts';
import {
  arrive,
  enrolling,
  leave,
  merge,
  namesakesOf,
  type Change,
} from '../rules/pupils/changes.ts';
import { give } from '../rules/pupils/linking.ts';
import { isInClass, type Pupil } from '../rules/pupils/people.ts';
import type { Classbook, SchoolClass } from './classbook.ts';

/** They arrive first, so that a move that is cut short leaves them on both lists and never on neither. */
export async function movePupil(
  book: Classbook,
  from: string,
  pupilId: string,
  to: string,
  now: number,
): Promise<void> {
  const { id, people, roster } = await book.open(from);
  const pupil = people.pupils.get(pupilId);
  if (!pupil || !(await book.change(to, arrive(pupil, id, roster), now))) return;
  await book.change(from, leave(pupilId, to), now);
}

/** The pupils of two classes who have a name that nobody else in either has. */
export function pairsIn(kept: SchoolClass, other: SchoolClass): [Pupil, Pupil][] {
  const [own, theirs] = [kept, other].map(({ people }) =>
    groupBy([...people.pupils.values()].filter(isInClass), ({ name }) => nameKey(name)),
  );
  return [...(own ?? [])].flatMap(([key, [pupil, namesake]]): [Pupil, Pupil][] => {
    const [twin, another] = theirs?.get(key) ?? [];
    return pupil && twin && !namesake && !another ? [[pupil, twin]] : [];
  });
}

/** No result is rewritten, so any that another computer still holds for either class will follow. */
export async function mergeClasses(
  book: Classbook,
  keptId: string,
  otherId: string,
  now: number,
): Promise<void> {
  const both = [await book.open(keptId), await book.open(otherId)] as const;
  const pairs = pairsIn(...both);
  const paired = new Set(pairs.flat());
  for (const [own, other] of [both, [both[1], both[0]]] as const) {
    // A name that the other class has too would no longer say whose these results are.
    const names = [...other.people.pupils.values()].map(({ name }) => name);
    const namesakes = namesakesOf(own.people, names).filter((pupil) => !paired.has(pupil));
    const settle: Change = (roster, people) =>
      namesakes
        .flatMap(({ id, results }) => results.map((result) => give(result, id)))
        .reduce(
          (each, change) => change(each, people, now),
          enrolling(roster, people.pupils.values()),
        );
    await book.change(own.id, settle, now);
  }
  await book.changeInfo(otherId, { mergedInto: keptId }, now);
  const mergePairs: Change = (roster, people) =>
    pairs.reduce((each, [kept, gone]) => merge(gone.id, kept.id)(each, people, now), roster);
  await book.change(keptId, mergePairs, now);
}
