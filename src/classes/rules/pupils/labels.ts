import type { Person } from '../../../matches/rules/player.ts';
import { groupBy } from '../group-by.ts';
import { nameMark } from './roster.ts';

/** By id: each name, with a number after those that are shared. */
export function labelsOf(people: Iterable<Person>): Map<string, string> {
  const alike = groupBy(people, ({ name }) => nameMark(name));
  return new Map(
    [...alike.values()].flatMap((namesakes) =>
      namesakes
        .sort((a, b) => a.id.localeCompare(b.id, 'en', { numeric: true }))
        .map(({ id, name }, place) => [id, namesakes.length > 1 ? `${name} (${place + 1})` : name]),
    ),
  );
}
