import { nameKey, parseName, type NameProblem } from '../../../core/players/names.ts';
import type { ClassInfo } from '../../../matches/rules/class-info.ts';
import { groupBy } from '../group-by.ts';
import { MAX_CLASS_NAME } from '../pupils/roster.ts';

export type ClassNameProblem = NameProblem | 'taken';

/** An archived class's name is free again, for next year's 7A. `own` is the class being named. */
export function parseClassName(
  typed: string,
  known: ReadonlyMap<string, ClassInfo>,
  own?: string,
): { name: string } | { problem: ClassNameProblem } {
  const read = parseName(typed, MAX_CLASS_NAME);
  if ('problem' in read) return read;
  const isTaken = [...known].some(
    ([id, { name, archived }]) =>
      id !== own && !archived.value && nameKey(name.value) === nameKey(read.name),
  );
  return isTaken ? { problem: 'taken' } : read;
}

/** The two oldest of each name that several classes have. Only an import brings that about. */
export function twinsAmong(
  known: ReadonlyMap<string, ClassInfo>,
): { name: string; keptId: string; otherId: string }[] {
  const active = [...known]
    .filter(([, { archived }]) => !archived.value)
    .sort(([, a], [, b]) => a.savedAt - b.savedAt);
  return [...groupBy(active, ([, { name }]) => nameKey(name.value)).values()].flatMap(
    ([kept, other]) =>
      kept && other ? { name: kept[1].name.value, keptId: kept[0], otherId: other[0] } : [],
  );
}
