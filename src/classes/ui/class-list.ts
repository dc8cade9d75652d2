import type { ClassList, ListedPupil } from '../../contests/class-list.ts';
import { language } from '../../i18n/text.svelte.ts';
import { marksOf, type MatchSummary } from '../../matches/rules/summary.ts';
import type { History } from '../../matches/store/history.ts';
import { keepTeams } from '../rules/pupils/changes.ts';
import { survivorOf } from '../rules/pupils/roster.ts';
import { BY_NAME, inOrder } from '../rules/term/order.ts';
import { termOf, type PupilTerm } from '../rules/term/term.ts';
import { classbookOf } from '../store/classbook.ts';
import { dayOf } from './term/dates.ts';

/** A class, as a contest sees it. */
export default async function readClassList(
  history: History,
  asked: string,
): Promise<ClassList | undefined> {
  const book = classbookOf(history);
  const opened = await book.open(asked);
  const { id, info, people, roster, matches } = opened;
  if (!info) return undefined;
  const term = termOf(opened, dayOf);
  const listed = ({ id, name, label, recentShare, typicalMs }: PupilTerm): ListedPupil => ({
    id,
    name,
    label,
    // Speed only settles a tie.
    strength: recentShare && recentShare + 1 / (typicalMs ?? Infinity),
  });
  const everyone = new Map([...term.pupils, ...term.former].map((each) => [each.id, listed(each)]));
  const marksIn = (match: MatchSummary): Map<string, number> => {
    const marks = marksOf(match);
    const own = match.players.flatMap((player, place): [string, number][] => {
      const pupil = people.personOf(player, match.id)?.id ?? '';
      return everyone.has(pupil) ? [[pupil, marks[place] ?? 0]] : [];
    });
    // Of two who were merged, the higher.
    return new Map(own.sort((a, b) => a[1] - b[1]));
  };
  return {
    id,
    name: info.name.value,
    pupils: term.pupils.map(listed),
    byName: inOrder(term.pupils, BY_NAME, language()).map(listed),
    find: (pupil) => everyone.get(survivorOf(roster, pupil)),
    pupilOf: (player, match) => everyone.get(people.personOf(player, match)?.id ?? ''),
    papers: matches.flatMap((match) =>
      match.paper ? { ...match.paper, id: match.id, at: match.at, marks: marksIn(match) } : [],
    ),
    teams: roster.teams?.value ?? [],
    keepTeams: async (teams) => void (await book.change(id, keepTeams(teams), Date.now())),
  };
}
