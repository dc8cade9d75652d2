import { withoutName } from '../../contests/rules/teams.ts';
import { deleteKnockouts, knockoutsOf } from '../../contests/store/knockouts.ts';
import { eraseFromTeamMatch } from '../../contests/store/team-match.ts';
import { classRecords, standInFor } from '../../matches/rules/class-info.ts';
import { withoutEntrants, withoutMembers } from '../../matches/rules/match.ts';
import type { Player } from '../../matches/rules/player.ts';
import { changeEntrants, deleteMatch } from '../../matches/store/edits.ts';
import type { History } from '../../matches/store/history.ts';
import { deleteForGood, deletions, isDeleted } from '../../storage/deletions.ts';
import { keyOf } from '../../storage/records.ts';
import { assignments, withoutPapers } from '../rules/homework/assignment.ts';
import { deletePupil, keepTeams } from '../rules/pupils/changes.ts';
import { keepWaiting } from '../rules/pupils/linking.ts';
import { rosters } from '../rules/pupils/roster.ts';
import { sourcesOf } from '../rules/term/activities.ts';
import type { Classbook, SchoolClass } from './classbook.ts';
import { deleteAssignments, readHomework, saveAssignment } from './homework.ts';

async function eraseFrom(
  book: Classbook,
  { id, ids, matches, people, roster }: SchoolClass,
  person: string,
  now: number,
): Promise<void> {
  const isDoomed = (player: Player, within: string): boolean =>
    people.personOf(player, within)?.id === person;
  const { name } = people.pupils.get(person) ?? {};
  if (name) await book.change(id, keepWaiting(name), now);
  await book.change(id, deletePupil(person), now);
  const { records } = book.history;
  if (name && roster.teams) {
    await book.change(id, keepTeams(withoutName(roster.teams.value, name)), now);
    await eraseFromTeamMatch(records, ids, name);
  }
  const { sets, handIns } = await readHomework(records, ids);
  const doomed = handIns.filter(({ player, within }) => isDoomed(player, within));
  await Promise.all(
    sets.map((set) => {
      const attempts = doomed.flatMap(({ homework, within }) =>
        homework === set.id ? within : [],
      );
      return attempts.length > 0 && saveAssignment(records, withoutPapers(set, attempts));
    }),
  );
  await changeEntrants(book.history, matches, isDoomed, (match, entrants, members) =>
    withoutMembers(withoutEntrants(match, entrants), members),
  );
}

/** A pupil or a stranger, with their points, their rows in reports and their homework, in earlier classes too. */
export async function erasePerson(
  book: Classbook,
  id: string,
  person: string,
  now: number,
): Promise<void> {
  const opened = await book.open(id);
  for (const old of opened.earlier ?? []) {
    const { idHere } = sourcesOf(opened).find(({ facts }) => facts === old) ?? {};
    for (const pupil of old.people.pupils.values())
      if (idHere?.(pupil) === person) await eraseFrom(book, old, pupil.id, now);
  }
  await eraseFrom(book, opened, person, now);
}

async function eraseContents(history: History, ids: readonly string[], now: number): Promise<void> {
  const { records } = history;
  for (const id of ids) {
    for (const match of await history.matches(id)) await deleteMatch(history, match.id, now);
    const roster = await records.read(rosters, id);
    if (roster) await deleteForGood(records, rosters, [[id, roster]], now);
  }
  await deleteAssignments(records, (await readHomework(records, ids)).sets, now);
  await deleteKnockouts(records, await knockoutsOf(records, ids), now);
  await eraseFromTeamMatch(records, ids);
}

/** The class itself goes late, so that an erasure that is cut short can be seen, and done again. */
export async function eraseClass(book: Classbook, id: string, now: number): Promise<void> {
  const { history } = book;
  const ids = await history.idsOf(id);
  await eraseContents(history, ids, now);
  const known = await history.records.readAll(classRecords);
  const infos = ids.map((each) => [each, known.get(each) ?? standInFor(each)] as const);
  await deleteForGood(history.records, classRecords, infos, now);
  // Its room may have finished a round meanwhile.
  await eraseContents(history, ids, now);
}

/** After an import: what this computer had added to a class that another erased. */
export async function finishErasures(history: History): Promise<void> {
  const { records } = history;
  const start = keyOf(classRecords, '');
  for (const key of (await records.readAll(deletions, start)).keys()) {
    const id = key.slice(start.length);
    if (!(await isDeleted(records, classRecords, id))) continue;
    const [matches, { sets }] = [await history.matches(id), await readHomework(records, [id])];
    await records.remove(
      history.type,
      matches.map((match) => match.id),
    );
    await records.remove(
      assignments,
      sets.map((set) => set.id),
    );
    await records.remove(rosters, [id]);
    await deleteKnockouts(records, await knockoutsOf(records, [id]), 0);
  }
}
