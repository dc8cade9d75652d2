import { classRecords } from '../../matches/rules/class-info.ts';
import { withoutEntrants } from '../../matches/rules/match.ts';
import type { Player } from '../../matches/rules/player.ts';
import { changeEntrants, deleteMatch } from '../../matches/store/edits.ts';
import { deleteForGood } from '../../storage/deletions.ts';
import { withoutPapers } from '../rules/homework/assignment.ts';
import { deletePupil } from '../rules/pupils/changes.ts';
import { rosters } from '../rules/pupils/roster.ts';
import type { Classbook } from './classbook.ts';
import { deleteAssignments, readHomework, saveAssignment } from './homework.ts';

/** A pupil or a stranger, with their points, their rows in reports and their homework. */
export async function erasePerson(
  book: Classbook,
  id: string,
  person: string,
  now: number,
): Promise<void> {
  const { matches, people } = await book.open(id);
  const isDoomed = (player: Player): boolean => people.personOf(player)?.id === person;
  await book.change(id, deletePupil(person), now);
  const { records } = book.history;
  const { sets, handIns } = await readHomework(records, id);
  const doomed = handIns.filter(({ player }) => isDoomed(player));
  await Promise.all(
    sets.map((set) => {
      const attempts = doomed.flatMap(({ homework, attempt }) =>
        homework === set.id ? attempt : [],
      );
      return attempts.length > 0 && saveAssignment(records, withoutPapers(set, attempts));
    }),
  );
  await changeEntrants(book.history, matches, isDoomed, withoutEntrants);
}

/** The class itself goes late, so that an erasure that is cut short can be seen, and done again. */
export async function eraseClass(book: Classbook, id: string, now: number): Promise<void> {
  const { history } = book;
  const { info, roster } = await book.open(id);
  const eraseMatches = async (): Promise<void> => {
    for (const match of await history.matches(id)) await deleteMatch(history, match.id, now);
  };
  await eraseMatches();
  await deleteAssignments(history.records, (await readHomework(history.records, id)).sets, now);
  await deleteForGood(history.records, rosters, [[id, roster]], now);
  if (info) await deleteForGood(history.records, classRecords, [[id, info]], now);
  // Its room may have finished a round meanwhile.
  await eraseMatches();
}
