import type { Lesson, TeacherSide } from '../../room/session/class-ports.ts';
import type { Person } from '../../matches/rules/player.ts';
import type { History } from '../../matches/store/history.ts';
import { Allowance } from '../rules/homework/allowance.ts';
import { giveLevel } from '../rules/pupils/changes.ts';
import { playedLevels } from '../rules/pupils/levels.ts';
import { gatheringOf, IN_ROOM } from '../rules/pupils/results.ts';
import { classbookOf, withRoom } from './classbook.ts';
import { answerNote } from './teacher-notes.ts';

/** `onwait` hears when a device has more hand-ins than a room takes at once. */
export function teacherSide(history: History, onwait: () => void): TeacherSide {
  const book = classbookOf(history);
  const allowances = new Map<string, Allowance>();
  return {
    async lesson(id, seated) {
      const opened = await book.open(id);
      const room = gatheringOf(IN_ROOM, Date.now(), seated);
      const people = withRoom(opened, room);
      let played: Map<string, string> | undefined;
      const levelsOf: Lesson['levelsOf'] = (player) => {
        const pupil = people.pupils.get(people.personOf(player)?.id ?? '');
        played ??= playedLevels(opened.matches, people);
        return (
          pupil && { given: pupil.entry.level.value ?? undefined, played: played.get(pupil.id) }
        );
      };
      const labelled = new Map<unknown, Person>(
        [...people.pupils.values()].map((pupil) => [pupil, { id: pupil.id, name: pupil.label }]),
      );
      return {
        matches: opened.matches,
        personOf(player, within) {
          const person = people.personOf(player, within);
          return labelled.get(person) ?? person;
        },
        levelsOf,
        async giveLevel(player, level) {
          const pupil = people.personOf(player)?.id;
          if (pupil) await book.change(id, giveLevel(pupil, level ?? null), Date.now(), room);
        },
        answer(player, device, note) {
          const { given, played } = levelsOf(player) ?? {};
          const allowance = allowances.get(device) ?? new Allowance(onwait);
          allowances.set(device, allowance);
          return answerNote(book, opened, device, given ?? played, note, allowance);
        },
      };
    },
  };
}
