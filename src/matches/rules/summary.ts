import type { Exercise, Games } from '../../core/game.ts';
import { figuresOf, type Figures } from '../../core/results.ts';
import { membersOf, playerOf, type Match, type Paper } from './match.ts';
import { playerSigned, type Player } from './player.ts';
import { pointsOf, rankedByPoints } from './teams.ts';

/** A match, cut down to what a list, a TOP10 and a term need. */
export interface MatchSummary {
  id: string;
  classId: string;
  at: number;
  /** Null once it has no points on any TOP10. */
  ranking: string | null;
  /** The entrants who are one player, and then the members of teams, who have no figures or turns. */
  players: Player[];
  /** As JSON: a `TeamResult` for each of those members. */
  teamResults?: string;
  paper?: Paper;
  /** Their figures on the TOP10, end to end. */
  scores: Int32Array;
  exercises: Exercise[];
  /** For each turn: the time taken, or MISSED. */
  times: Int32Array;
  /** For each turn: a place in `players`, and one in `exercises`. */
  turns: Uint16Array;
}

/** A screen may read thousands, and the database is many times quicker with text and typed arrays than with objects. */
export interface StoredSummary extends Omit<MatchSummary, 'players' | 'exercises'> {
  players: string;
  exercises: string;
  reportedAt?: number;
  entrants: number;
  place?: Match['place'];
  /** As JSON. */
  setup: string;
}

export interface TeamResult {
  name: string;
  points: number;
  rank: number;
  /** How many took part. */
  of: number;
}

/** What is known of a hand on paper. It is not known which it was, or how long it took. */
export const ON_PAPER: Exercise = { key: 'paper', isUntimed: true };
export const UNTIMED_MS = -2;

const MISSED = -1;
const FIGURES = ['played', 'points', 'best', 'solved', 'solvedMs', 'fastestWinMs'] as const;

function exerciseText({ key, level = '', isUntimed }: Exercise): string {
  return [key, level, ...(isUntimed ? ['untimed'] : [])].join('\n');
}

export function summarise(match: Match, id: string, games: Games): StoredSummary {
  const { setup, rounds, offTop10, paper } = match;
  const ranked = rankedByPoints(
    match.entrants.map((entrant) => ({ entrant, points: pointsOf(entrant.id, rounds) })),
  );
  const members = ranked.flatMap(({ entrant, points, rank }) =>
    membersOf(entrant).map((player) => ({
      player,
      result: { name: entrant.name, points, rank, of: ranked.length } satisfies TeamResult,
    })),
  );
  const own = match.entrants.flatMap((entrant) => {
    const player = playerOf(entrant);
    return player ? { id: entrant.id, player } : [];
  });
  const figures = own.map((each) =>
    figuresOf(
      rounds
        .filter(({ number }) => !paper && number > (offTop10[each.id] ?? 0))
        .flatMap(({ turns }) => turns.find(({ entrant }) => entrant === each.id)?.outcome ?? []),
    ),
  );
  const exercises: string[] = [];
  const [times, turns]: [number[], number[]] = [[], []];
  for (const round of rounds)
    for (const { entrant, progress, outcome } of round.turns) {
      const place = own.findIndex((each) => each.id === entrant);
      const asked =
        setup && games.get(setup.game)?.exerciseOf?.(setup.settings, round.deal, progress);
      if (!asked || !outcome || place < 0) continue;
      const text = exerciseText(asked);
      if (!exercises.includes(text)) exercises.push(text);
      const solvedMs = asked.isUntimed ? UNTIMED_MS : outcome.timeMs;
      times.push(outcome.verdict === 'correct' ? solvedMs : MISSED);
      turns.push(place, exercises.indexOf(text));
    }
  if (paper) {
    exercises.push(exerciseText(ON_PAPER));
    own.forEach((each, place) => {
      const solvedBy = (hand: number): number =>
        Math.floor((hand * pointsOf(each.id, rounds)) / paper.outOf);
      // Spread evenly, so that the latest of a pupil's hands have the paper's rate.
      for (let hand = 0; hand < paper.outOf; hand++) {
        times.push(solvedBy(hand + 1) > solvedBy(hand) ? UNTIMED_MS : MISSED);
        turns.push(place, 0);
      }
    });
  }
  return {
    id,
    classId: match.classId.value,
    at: match.at,
    ranking: figures.some(({ played }) => played > 0) ? match.ranking : null,
    players: [...own, ...members].map(({ player }) => player.signature).join('\t'),
    ...(members.length > 0 && { teamResults: JSON.stringify(members.map(({ result }) => result)) }),
    ...(paper && { paper }),
    scores: Int32Array.from(figures.flatMap((each) => FIGURES.map((name) => each[name] ?? MISSED))),
    exercises: exercises.join('\t'),
    times: Int32Array.from(times),
    turns: Uint16Array.from(turns),
    ...(setup && { reportedAt: match.at }),
    entrants: match.entrants.length,
    place: match.place,
    setup: JSON.stringify(setup),
  };
}

/** Makes each item of the lists once, since a class's matches have the same players again and again. */
function listReader<Item>(parse: (text: string) => Item): (list: string) => Item[] {
  const known = new Map<string, Item>();
  const itemOf = (text: string): Item =>
    known.get(text) ?? known.set(text, parse(text)).get(text) ?? parse(text);
  return (list) => (list ? list.split('\t').map(itemOf) : []);
}

export function readSummaries(stored: readonly StoredSummary[]): MatchSummary[] {
  const playersIn = listReader(playerSigned);
  const exercisesIn = listReader((text): Exercise => {
    const [key = '', level, untimed] = text.split('\n');
    return { key, ...(level && { level }), ...(untimed && { isUntimed: true }) };
  });
  return stored.map((each) => ({
    ...each,
    players: playersIn(each.players),
    exercises: exercisesIn(each.exercises),
  }));
}

/** Undefined for a player who answered by themselves. */
export function teamResultAt(match: MatchSummary, place: number): TeamResult | undefined {
  const results: TeamResult[] = JSON.parse(match.teamResults ?? '[]');
  return results[place - (match.players.length - results.length)];
}

export function figuresAt({ scores }: MatchSummary, place: number): Figures {
  const at = (offset: number): number => scores[place * FIGURES.length + offset] ?? 0;
  const fastestWinMs = at(5) === MISSED ? null : at(5);
  return {
    played: at(0),
    points: at(1),
    best: at(2),
    solved: at(3),
    solvedMs: at(4),
    fastestWinMs,
  };
}

/** `place` is in the match's `players`, and `solvedMs` is null for an exercise that was missed, or UNTIMED_MS. */
export function forEachTurn(
  { times, turns, exercises }: MatchSummary,
  visit: (place: number, exercise: Exercise, solvedMs: number | null) => void,
): void {
  for (let index = 0; index < times.length; index++) {
    const exercise = exercises[turns[2 * index + 1] ?? 0];
    const timeMs = times[index] ?? MISSED;
    if (exercise) visit(turns[2 * index] ?? 0, exercise, timeMs === MISSED ? null : timeMs);
  }
}

/** For a paper: each player's mark. */
export function marksOf(summary: MatchSummary): number[] {
  const marks = summary.players.map(() => 0);
  forEachTurn(summary, (place, _, solvedMs) => {
    if (solvedMs !== null) marks[place] = (marks[place] ?? 0) + 1;
  });
  return marks;
}
