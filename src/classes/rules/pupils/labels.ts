import { nameKey } from '../../../core/players/names.ts';
import type { Person } from '../../../matches/rules/player.ts';
import { groupBy } from '../group-by.ts';

/** By id: each name, with the teacher's label after it, or a number if the name is shared. */
export function labelsOf<One extends Person>(
  people: Iterable<One>,
  labelOf: (person: One) => string = () => '',
): Map<string, string> {
  const alike = groupBy(people, ({ name }) => nameKey(name));
  return new Map(
    [...alike.values()].flatMap((namesakes) => {
      const taken = namesakes.map(labelOf);
      return namesakes.map((person, place) => {
        let number = place + 1;
        while (taken.includes(`${number}`)) number++;
        const label = labelOf(person) || (namesakes.length > 1 ? `${number}` : '');
        taken.push(label);
        return [person.id, label ? `${person.name} (${label})` : person.name];
      });
    }),
  );
}
