import * as v from 'valibot';
import { fingerprint } from '../core/random.ts';
import { OutcomeSchema, type Outcome } from '../core/round.ts';
import { RoundSchema, withoutEntrants, type Entrant, type Match } from '../matches/rules/match.ts';
import { numberOf, OldRoundSchema, roundOf, SetupSchema } from './game-data.ts';
import { releasedKey, releasedPlayer } from './identity.ts';
import { splitKey, type OldRecord } from './old-record.ts';

// A match was a report, and a score sheet for each round. Either could be deleted without the other.

const ReportSchema = v.object({
  savedAt: v.number(),
  setup: SetupSchema,
  movedAt: v.optional(v.number(), 0),
  players: v.array(
    v.object({
      id: v.number(),
      name: v.string(),
      typedName: v.optional(v.string()),
      device: v.optional(v.string(), ''),
    }),
  ),
  rounds: v.array(OldRoundSchema),
  removed: v.optional(v.array(v.number()), []),
});
type Report = v.InferOutput<typeof ReportSchema>;

const SheetSchema = v.object({
  savedAt: v.number(),
  board: v.string(),
  movedAt: v.optional(v.number(), 0),
  ranking: v.object({ id: v.string() }),
  scores: v.array(
    v.object({
      name: v.string(),
      /** The keys of the typed name, then of any that the host gave. */
      person: v.optional(v.array(v.string())),
      /** The room's code and the seat's id. */
      seat: v.optional(v.string()),
      device: v.optional(v.string(), ''),
      outcome: OutcomeSchema,
    }),
  ),
  /** The keys of names that were taken off, or their fingerprints. */
  removed: v.optional(v.array(v.string()), []),
});
type Sheet = v.InferOutput<typeof SheetSchema> & { number: number };
type Score = Sheet['scores'][number];

/** One player's scores, by round. `score` is the latest. */
interface Scorer {
  score: Score;
  outcomes: Map<number, Outcome>;
}

/** The match that a record, or its deletion, was a part of. */
export function matchOf({ type, id }: { type: string; id: string }): string | undefined {
  if (type === 'deletion') return matchOf(splitKey(id));
  return type === 'report' ? id : type === 'score-sheet' ? id.replace(/-\d+$/, '') : undefined;
}

function scorersOn(sheets: readonly Sheet[]): Scorer[] {
  const scorers = new Map<string, Scorer>();
  for (const { number, scores, removed } of [...sheets].sort((a, b) => a.savedAt - b.savedAt))
    for (const score of scores) {
      const key = score.person?.at(-1) ?? releasedKey(score.name);
      if (removed.includes(key) || removed.includes(fingerprint(key))) continue;
      const outcomes = scorers.get(score.seat ?? key)?.outcomes ?? new Map<number, Outcome>();
      scorers.set(score.seat ?? key, { score, outcomes: outcomes.set(number, score.outcome) });
    }
  return [...scorers.values()];
}

/** A score sheet has the later name, since a rename reached back into those alone. */
function entrantOf(id: number, row?: Report['players'][number], score?: Score): Entrant {
  const shown = score?.name ?? row?.name ?? '';
  const written = row?.typedName ?? row?.name ?? shown;
  const spelt = (key: string): string =>
    [shown, written].find((name) => releasedKey(name) === key) ?? key;
  const [first = written, given] = score?.person?.map(spelt) ?? [];
  const device = score?.device ?? row?.device ?? '';
  const player = given ? releasedPlayer(device, given, first) : releasedPlayer(device, first);
  return { id, name: shown, players: [player] };
}

/** With `isWhole`, no sheet is missing but those that were deleted. */
function fromReport(report: Report, ranking: string, scorers: Scorer[], isWhole: boolean): Match {
  const { savedAt, setup, movedAt, players, removed } = report;
  const rounds = report.rounds.map((round) => v.parse(RoundSchema, roundOf(setup.game, round)));
  const offTop10: Match['offTop10'] = {};
  const entrants = players.map((row) => {
    // A match that went on across an update has a player's first sheets by name, and the rest by seat.
    const own = scorers.filter(({ score }) =>
      score.seat ? score.seat.endsWith(`-${row.id}`) : score.name === row.name,
    );
    for (const scorer of own) scorers.splice(scorers.indexOf(scorer), 1);
    const firstScored = Math.min(...own.flatMap(({ outcomes }) => [...outcomes.keys()]));
    const lastOff = [...rounds]
      .reverse()
      .find(
        ({ number, turns }) =>
          number < firstScored && turns.some(({ entrant }) => entrant === row.id),
      );
    if (lastOff && isWhole) offTop10[row.id] = lastOff.number;
    return entrantOf(row.id, row, own.at(-1)?.score);
  });
  const match: Match = {
    savedAt,
    at: savedAt,
    place: 'room',
    classId: { value: setup.classId, savedAt: movedAt },
    ranking,
    setup: { game: setup.game, settings: setup.settings },
    entrants,
    rounds,
    erased: [],
    offTop10,
  };
  return withoutEntrants(match, removed);
}

function pointsOnly(
  sheet: Sheet,
  numbers: number[],
  scorers: readonly Scorer[],
  savedAt: number,
): Match {
  const entrants = scorers.map(({ score, outcomes }, place) => ({
    entrant: entrantOf(Number(score.seat?.split('-').at(-1) ?? place + 1), undefined, score),
    outcomes,
  }));
  const rounds = numbers
    .sort((a, b) => a - b)
    .map((number) => {
      const turns = entrants.flatMap(({ entrant, outcomes }) => {
        const outcome = outcomes.get(number);
        return outcome ? { entrant: entrant.id, progress: null, outcome, acted: 0 } : [];
      });
      const spentMs = Math.max(0, ...turns.map(({ outcome }) => outcome.timeMs));
      return { number, deal: null, clock: { limitMs: null, spentMs, since: null }, turns };
    });
  return {
    savedAt,
    at: sheet.savedAt,
    place: 'room',
    classId: { value: sheet.board, savedAt: sheet.movedAt },
    ranking: sheet.ranking.id,
    setup: null,
    entrants: entrants.map(({ entrant }) => entrant),
    rounds,
    erased: [],
    offTop10: {},
  };
}

/** All that was stored of one match, with one copy of each record. */
export function upgradeMatch(
  id: string,
  old: readonly OldRecord[],
  rankingOf: (setup: { game: string; settings: unknown }) => string,
  isWhole: boolean,
): { matches: [id: string, Match][]; deletedAt?: number } {
  const ofType = (wanted: string): OldRecord[] => old.filter(({ type }) => type === wanted);
  const [report] = ofType('report').map(({ data }) => v.parse(ReportSchema, data));
  const sheets = ofType('score-sheet')
    .map((each): Sheet => ({ ...v.parse(SheetSchema, each.data), number: numberOf(each.id) }))
    .sort((a, b) => a.savedAt - b.savedAt);
  const deletedAt = (start: string): number =>
    Math.max(
      0,
      ...ofType('deletion').flatMap((each) =>
        each.id.startsWith(start) ? Number(each.data.savedAt) : [],
      ),
    );
  const scorers = scorersOn(sheets);
  const matches: [string, Match][] = report
    ? [[id, fromReport(report, rankingOf(report.setup), scorers, isWhole)]]
    : [];
  // The points that no report accounts for stay on their TOP10.
  const last = sheets.at(-1);
  if (last && scorers.length > 0) {
    // A removed name left no entrant to mark as erased, so the copy with more removals counts as later.
    const removals = sheets.flatMap(({ removed }) => removed).length;
    const savedAt = Math.max(last.savedAt, deletedAt('report') + 1) + removals;
    const numbers = sheets.map(({ number }) => number);
    matches.push([report ? `${id}-points` : id, pointsOnly(last, numbers, scorers, savedAt)]);
  }
  return { matches, deletedAt: deletedAt(matches.length > 0 ? 'report' : '') || undefined };
}
