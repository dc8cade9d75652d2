import type { Lesson, TeacherSide } from '../../room/session/class-ports.ts';
import type { History } from '../../matches/store/history.ts';
import { Allowance } from '../rules/homework/allowance.ts';
import { giveLevel } from '../rules/pupils/changes.ts';
import { playedLevels } from '../rules/pupils/levels.ts';
import { classbookOf, withOthers } from './classbook.ts';
import { answerNote } from './teacher-notes.ts';

/** `onwait` hears when a device has more hand-ins than a room takes at once. */
export function teacherSide(history: History, onwait: () => void): TeacherSide {
  const book = classbookOf(history);
  const allowances = new Map<string, Allowance>();
  return {
    async lesson(id, seated) {
      const opened = await book.open(id);
      const room = [{ at: Date.now(), players: seated }];
      const people = withOthers(opened, room);
      let played: Map<string, string> | undefined;
      const levelsOf: Lesson['levelsOf'] = (player) => {
        const pupil = people.pupils.get(people.personOf(player)?.id ?? '');
        played ??= playedLevels(opened.matches, people);
        return (
          pupil && { given: pupil.entry.level.value ?? undefined, played: played.get(pupil.id) }
        );
      };
      return {
        matches: opened.matches,
        personOf(player) {
          const person = people.personOf(player);
          return person && { ...person, name: people.pupils.get(person.id)?.label ?? person.name };
        },
        levelsOf,
        giveLevel: (player, level) =>
          book.change(
            id,
            giveLevel(people.personOf(player)?.id ?? '', level ?? null),
            Date.now(),
            room,
          ),
        answer(player, note) {
          const { given, played } = levelsOf(player) ?? {};
          const allowance = allowances.get(player.device) ?? new Allowance(onwait);
          allowances.set(player.device, allowance);
          return answerNote(book, opened, player, given ?? played, note, allowance);
        },
      };
    },
  };
}
