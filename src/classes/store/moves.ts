import { nameKey } from '../../core/players/names.ts';
import { groupBy } from '../rules/group-by.ts';
import { arrive, enrolling, leave, merge, type Change } from '../rules/pupils/changes.ts';
import type { Pupil } from '../rules/pupils/people.ts';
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
    groupBy(people.pupils.values(), ({ name }) => nameKey(name)),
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
  const pairs = pairsIn(await book.open(keptId), await book.open(otherId));
  const enrolAll: Change = (roster, { pupils }) => enrolling(roster, pupils.values());
  for (const id of [keptId, otherId]) await book.change(id, enrolAll, now);
  await book.changeInfo(otherId, { mergedInto: keptId }, now);
  const mergePairs: Change = (roster, people) =>
    pairs.reduce((each, [kept, gone]) => merge(gone.id, kept.id)(each, people, now), roster);
  await book.change(keptId, mergePairs, now);
}
