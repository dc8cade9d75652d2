import { plainText } from '../../core/digits.ts';
import { nameKey } from '../../core/players/names.ts';
import { nextStamp } from '../../core/record.ts';
import { playerOf, type Entrant, type Match, type Paper } from '../../matches/rules/match.ts';
import { listedPlayer } from '../../matches/rules/player.ts';
import { pointsOf } from '../../matches/rules/teams.ts';
import { parseRows } from '../../tables/rules/rows.ts';
import type { ClassList, ListedPupil } from './class-list.ts';

export const MOST_HANDS = 100;

const ABSENT = /^(|[-–—−/]+|a|ab|abs\.?|absent|n\/?a|缺[考席课課]?|[请請病事]假|未交)$/i;

export type MarkProblem = 'unreadable' | 'part' | 'range' | 'other-total';

/** The number of hands solved, such as 17, 17/20 or 17分. Null for a pupil who didn't sit the paper. */
export function parseMark(text: string, outOf: number): number | null | MarkProblem {
  const plain = plainText(text).trim();
  if (ABSENT.test(plain)) return null;
  const [, number, total] = /^([-−]?\d+(?:[.,]\d+)?)\s*(?:\/\s*(\d+)|[分题題])?$/.exec(plain) ?? [];
  if (!number) return 'unreadable';
  if (total && Number(total) !== outOf) return 'other-total';
  const mark = Number(number.replace(',', '.').replace('−', '-'));
  if (mark < 0 || mark > outOf) return 'range';
  return Number.isInteger(mark) ? mark : 'part';
}

export interface Pasted {
  /** By pupil. */
  marks: Record<string, string>;
  /** How it was read, for the teacher to check. */
  note:
    | { kind: 'by-name'; unmatched: string[] }
    | { kind: 'in-order'; lines: number; cells: number }
    | { kind: 'no-one-column' };
}

function looksLikeMark(text: string): boolean {
  return text !== '' && parseMark(text, Infinity) !== 'unreadable';
}

/** A pupil whose name is nobody else's, also with surname and forename in two cells, or the other way round. */
function pupilIn(
  words: readonly string[],
  pupils: readonly ListedPupil[],
): ListedPupil | undefined {
  const pairs = words
    .slice(1)
    .flatMap((word, place) => [`${words[place]}${word}`, `${word}${words[place]}`]);
  const keys = [...words, ...pairs].map(nameKey);
  const named = (field: 'label' | 'name'): ListedPupil[] =>
    pupils.filter((pupil) => keys.includes(nameKey(pupil[field])));
  const [only, other] = named('label').length > 0 ? named('label') : named('name');
  return other ? undefined : only;
}

function cellsOf(line: string): string[] {
  const delimiter = ['\t', ';', '，', ','].find((each) => line.includes(each));
  const cells = delimiter ? parseRows([line], 1, delimiter)[0]?.cells : undefined;
  // "Amy Lee 17", or "王芳17".
  return (
    cells ?? /^(.*?\D)[\s:：]*(\d[\d./\s]*[分题題]?)$/u.exec(line.trim())?.slice(1) ?? [line.trim()]
  );
}

/** Rows with names go by name. A bare column goes down the list as it is shown, from the pupil at `from`. */
export function readPaste(text: string, pupils: readonly ListedPupil[], from: number): Pasted {
  const lines = text.replace(/(\r\n?|\n)$/, '').split(/\r\n?|\n/);
  const rows = lines.map((line) => {
    const cells = cellsOf(plainText(line)).map((cell) => cell.trim());
    const words = cells.filter((cell) => cell && !looksLikeMark(cell));
    const pupil = pupilIn(words, pupils);
    const figures = cells
      .slice(cells.indexOf(words[0] ?? '') + 1)
      .filter((cell) => /\d/.test(cell) && !pupilIn([cell], pupils));
    // What is nearly a mark, such as 85%, goes into the pupil's cell and is refused there.
    const after = figures.some(looksLikeMark) ? figures.filter(looksLikeMark) : figures;
    return { line: line.trim(), words, after, pupil };
  });
  const hasNames =
    rows.some(({ pupil }) => pupil) ||
    rows.filter(({ words, after }) => words.length && after.some(looksLikeMark)).length > 1;
  if (hasNames) {
    const hasSeveral = rows.some(({ pupil, after }) => pupil && after.length > 1);
    // A number before a name may be its place on the list.
    if (
      hasSeveral ||
      rows.every(({ pupil, after }) => after.length === 0 || (!pupil && !after.some(looksLikeMark)))
    )
      return { marks: {}, note: { kind: 'no-one-column' } };
    // Two rows for one pupil are two children, or a slip.
    const sure = rows.filter(
      (row) => row.pupil && !rows.some((other) => other !== row && other.pupil === row.pupil),
    );
    const unmatched = rows
      .filter((row) => !sure.includes(row) && row.after.length > 0)
      .map(({ line }) => line);
    const marks = sure.map(({ pupil, after }) => [pupil?.id, after[0] ?? '']);
    return { marks: Object.fromEntries(marks), note: { kind: 'by-name', unmatched } };
  }
  const below = pupils.slice(from);
  const column = rows.map(({ line }) => line);
  // A heading or a title, and any blank lines around it.
  const firstMark = column.findIndex(looksLikeMark);
  const headed = column.slice(0, Math.max(0, firstMark)).some((line) => line && !/\d/.test(line));
  column.splice(0, headed ? Math.max(1, Math.min(firstMark, column.length - below.length)) : 0);
  while (column.length > below.length && column.at(-1) === '') column.pop();
  const marks = below.slice(0, column.length).map(({ id }, place) => [id, column[place]]);
  return {
    marks: Object.fromEntries(marks),
    note: { kind: 'in-order', lines: column.length, cells: below.length },
  };
}

/** `marks` are by pupil, and cover the list. Anyone else's in an `earlier` copy stay as they are. */
export function paperMatch(
  list: Pick<ClassList, 'id' | 'pupils' | 'pupilOf'>,
  paper: Paper,
  marks: ReadonlyMap<string, number>,
  now: number,
  earlier?: { id: string; match: Match },
): Match {
  const before = earlier?.match;
  const pupilOf = (entrant: Entrant): string | undefined => {
    const player = playerOf(entrant);
    return earlier && player && list.pupilOf(player, earlier.id)?.id;
  };
  const old = before?.entrants ?? [];
  let nextId = Math.max(-1, ...old.map(({ id }) => id), ...(before?.erased ?? [])) + 1;
  const others = old.filter((entrant) => !list.pupils.some(({ id }) => id === pupilOf(entrant)));
  const rows = [
    ...others.map((entrant) => ({ entrant, points: pointsOf(entrant.id, before?.rounds ?? []) })),
    ...list.pupils.flatMap((pupil) => {
      const points = marks.get(pupil.id);
      if (points === undefined) return [];
      const own = old.find((entrant) => pupilOf(entrant) === pupil.id);
      return {
        entrant: own ?? { id: nextId++, name: pupil.name, players: [listedPlayer(pupil)] },
        points,
      };
    }),
  ];
  const turns = rows.map(({ entrant, points }) => ({
    entrant: entrant.id,
    progress: null,
    outcome: { verdict: 'finished' as const, points, timeMs: 0 },
    acted: 0,
  }));
  return {
    at: now,
    place: 'paper',
    classId: { value: list.id, savedAt: 0 },
    ranking: '',
    setup: null,
    erased: [],
    offTop10: {},
    ...before,
    savedAt: nextStamp(before, now),
    paper,
    entrants: rows.map(({ entrant }) => entrant),
    rounds: [{ number: 1, deal: null, clock: { limitMs: null, spentMs: 0, since: null }, turns }],
  };
}
