import * as v from 'valibot';
import { required } from '../../core/failures.ts';
import { randomText, seededRandom, seedFromText, type Random } from '../../core/random.ts';
import { latest, type RecordType } from '../../core/record.ts';
import { CountSchema, FiniteSchema } from '../../core/schema.ts';
import { ClockSchema, elapsedMs, startClock, stopClock } from '../../core/time/clock.ts';
import { judge, solutionIn } from '../../games/twenty-four/rules/answer/judge.ts';
import { WorkSchema } from '../../games/twenty-four/rules/answer/table.ts';
import { AnswerSchema, type Answer } from '../../games/twenty-four/rules/answer/tries.ts';
import { expressionText } from '../../games/twenty-four/rules/arithmetic/expression.ts';
import { LEVELS, type Level } from '../../games/twenty-four/rules/hands/level-names.ts';
import {
  dealRound,
  DealSchema,
  taskOf,
  USUAL_LEVEL,
} from '../../games/twenty-four/rules/hands/round.ts';
import type { Task } from '../../games/twenty-four/rules/solver/advice.ts';
import {
  FRIENDLY,
  isMixed,
  SettingsSchema,
  type Settings,
} from '../../games/twenty-four/rules/hands/settings.ts';
import { twentyFour } from '../../games/twenty-four/rules/room/game.ts';
import { isSolvable } from '../../games/twenty-four/rules/solver/levels.ts';
import { sameWayAmong } from '../../games/twenty-four/rules/solver/solve.ts';
import type { Match, Turn } from '../../matches/rules/match.ts';
import type { StoredPlayer } from '../../matches/rules/player.ts';
import { TeamSchema, type Team } from './teams.ts';

export const USUAL_SETTINGS: Settings = { ...FRIENDLY, rounds: 10 };

const AwardSchema = v.object({
  team: CountSchema,
  timeMs: FiniteSchema,
  /** Left out where the teacher just gave the point. */
  answer: v.optional(AnswerSchema),
});
export type Award = v.InferOutput<typeof AwardSchema>;
type AwardAt = Award & { round: number; place: number };

const RoundSchema = v.object({
  deal: DealSchema,
  clock: ClockSchema,
  awards: v.array(AwardSchema),
});
type Round = v.InferOutput<typeof RoundSchema>;

/** What is on the big cards. It starts afresh with each point and each hand. */
const TableSchema = v.object({
  ...WorkSchema.entries,
  /** The last answer that was judged. */
  called: v.optional(AnswerSchema),
  /** Whose hand is shown, where each team has its own. */
  level: v.optional(v.picklist(LEVELS)),
});

const TeamMatchSchema = v.object({
  savedAt: FiniteSchema,
  id: v.string(),
  classId: v.string(),
  /** With only those who are present. */
  teams: v.array(TeamSchema),
  settings: SettingsSchema,
  /** The last is on the table. */
  rounds: v.pipe(v.array(RoundSchema), v.minLength(1)),
  table: TableSchema,
  /** Until a point is given or a hand is over it is no lesson, since Start may have been a slip. */
  hasBegun: v.boolean(),
  stage: v.picklist(['playing', 'paused', 'revealed', 'finished']),
});
export type TeamMatch = v.InferOutput<typeof TeamMatchSchema>;

/** The one that is being played. Its points are also in its account, which is what a backup holds. */
export const teamMatches: RecordType<TeamMatch> = {
  name: 'team-match',
  schema: TeamMatchSchema,
  merge: latest,
};

export function levelOf({ settings, teams }: TeamMatch, team: number): Level | undefined {
  if (!isMixed(settings)) return undefined;
  return LEVELS.find((level) => level === teams[team]?.level) ?? USUAL_LEVEL;
}

export function roundOf({ rounds }: TeamMatch): Round {
  return required(rounds.at(-1), 'round');
}

export function lengthOf({ settings }: TeamMatch): number {
  return twentyFour.plan(settings).rounds;
}

export function shownLevel(match: TeamMatch): Level | undefined {
  return match.table.level ?? levelOf(match, 0);
}

export function shownTask(match: TeamMatch): Task {
  return taskOf(match.settings, roundOf(match).deal, shownLevel(match));
}

export function withClearTable(match: TeamMatch, level = match.table.level): TeamMatch {
  return { ...match, table: { moves: [], draft: '', ...(level && { level }) } };
}

export function withRound(match: TeamMatch, changes: Partial<Round>): TeamMatch {
  return { ...match, rounds: [...match.rounds.slice(0, -1), { ...roundOf(match), ...changes }] };
}

/** The hands follow from the match's id, so two tabs deal the same one. */
function withNewRound(match: TeamMatch, now: number): TeamMatch {
  const { id, settings, rounds } = match;
  const earlier = rounds.map(({ deal }) => deal);
  const deal = dealRound(settings, earlier, seededRandom(seedFromText(`${id} ${rounds.length}`)));
  const clock = startClock(twentyFour.plan(settings).limitMs, now);
  return withClearTable({
    ...match,
    stage: 'playing',
    rounds: [...rounds, { deal, clock, awards: [] }],
  });
}

export function startMatch(
  setup: { classId: string; teams: Team[]; settings: Settings },
  random: Random,
  now: number,
): TeamMatch {
  const table = { moves: [], draft: '' };
  const id = randomText(12, random);
  return withNewRound(
    { ...setup, savedAt: 0, id, rounds: [], table, hasBegun: false, stage: 'playing' },
    now,
  );
}

/** Goes to the next hand, or to the podium. */
export function moveOn(before: TeamMatch, now: number): TeamMatch {
  const match = withRound(
    { ...before, hasBegun: true },
    { clock: stopClock(roundOf(before).clock, now) },
  );
  if (match.stage === 'finished' || match.rounds.length >= lengthOf(match))
    return { ...match, stage: 'finished' };
  return withNewRound(match, now);
}

interface Verdict {
  isRight: boolean;
  /** A team that has scored with that way. */
  sameAs?: number;
  /** Other ways have scored on these cards, and not this one. */
  isNewWay?: boolean;
}

/** What the judge says of the answer that was called. */
export function verdictOn(match: TeamMatch): Verdict | undefined {
  const { called } = match.table;
  if (called === undefined) return undefined;
  const { cards, limit } = shownTask(match);
  if (called === null) return { isRight: !isSolvable(cards) };
  const judgement = judge(cards, called, limit);
  if (judgement.kind !== 'correct') return { isRight: false };
  const scored = roundOf(match).awards.flatMap(({ team, answer }) => {
    const way = solutionIn(cards, answer);
    return way ? { team, way } : [];
  });
  const same = scored.find(({ way }) => sameWayAmong([way], judgement.expression, cards));
  return { isRight: true, ...(same ? { sameAs: same.team } : { isNewWay: scored.length > 0 }) };
}

export function call(match: TeamMatch, answer: Answer): TeamMatch {
  const way = solutionIn(shownTask(match).cards, answer);
  return { ...match, table: { ...match.table, called: way ? expressionText(way) : answer } };
}

/** The teacher's word is final. A right answer that was just called goes into the report with the point. */
export function award(match: TeamMatch, team: number, now: number): TeamMatch {
  if (!match.teams[team] || match.stage === 'finished') return match;
  const { clock, awards } = roundOf(match);
  const isTheirs = verdictOn(match)?.isRight && levelOf(match, team) === shownLevel(match);
  const timeMs = Math.round(Math.min(elapsedMs(clock, now), clock.limitMs ?? Infinity));
  const given = { team, timeMs, ...(isTheirs && { answer: match.table.called }) };
  return withClearTable(withRound({ ...match, hasBegun: true }, { awards: [...awards, given] }));
}

/** Oldest first. `round` and `place` say where each lies. */
export function awardsIn({ rounds }: TeamMatch): AwardAt[] {
  return rounds.flatMap(({ awards }, round) =>
    awards.map((each, place) => ({ ...each, round, place })),
  );
}

/** An answer that went to the wrong team is called again, so that it can go to the right one. */
export function takeBack(match: TeamMatch, which = awardsIn(match).at(-1)): TeamMatch {
  if (!which) return match;
  const rounds = match.rounds.map((round, number) =>
    number === which.round
      ? { ...round, awards: round.awards.filter((_, place) => place !== which.place) }
      : round,
  );
  if (which.round < rounds.length - 1 || which.answer === undefined) return { ...match, rounds };
  return call(withClearTable({ ...match, rounds }, levelOf(match, which.team)), which.answer);
}

/** On any hand, and on the podium too. */
export function giveTo(match: TeamMatch, { round, place }: AwardAt, team: number): TeamMatch {
  const moved = (given: Award): Award =>
    levelOf(match, team) === levelOf(match, given.team)
      ? { ...given, team }
      : { team, timeMs: given.timeMs };
  const rounds = match.rounds.map((each, number) => ({
    ...each,
    awards: each.awards.map((given, at) =>
      number === round && at === place ? moved(given) : given,
    ),
  }));
  return { ...match, rounds };
}

export function scoresOf(match: TeamMatch): number[] {
  const awards = awardsIn(match);
  return match.teams.map((_, team) => awards.filter((each) => each.team === team).length);
}

function turnOf(match: TeamMatch, { deal, clock, awards }: Round, team: number): Turn {
  const own = awards.filter((each) => each.team === team);
  const [first, ...others] = own.flatMap(({ answer }) => (answer === undefined ? [] : [answer]));
  const progress = [
    ...twentyFour.begin(deal, levelOf(match, team)),
    ...(first === undefined ? [] : [first]),
    ...others.flatMap((way) => (way ? { way } : [])),
  ];
  const outcome = own[0]
    ? { verdict: 'correct' as const, points: own.length, timeMs: own[0].timeMs }
    : {
        verdict: 'timeout' as const,
        points: 0,
        timeMs: clock.limitMs ?? Math.round(clock.spentMs),
      };
  return { entrant: team, progress, outcome, acted: own.length };
}

/** It has every hand that was dealt, so that a point which is taken back never makes it the shorter copy. */
export function accountOf(
  match: TeamMatch,
  names: readonly string[],
  playerOf: (pupil: string) => StoredPlayer | undefined,
): Match {
  const { savedAt, classId, settings, teams, rounds } = match;
  const isPlayedOut = match.stage === 'finished' && rounds.length >= lengthOf(match);
  // Nobody has missed a hand that is still on the table, or that the match was ended on.
  const counts = (round: Round): boolean =>
    round !== rounds.at(-1) || isPlayedOut || round.awards.length > 0;
  return {
    savedAt,
    at: savedAt,
    place: 'screen',
    classId: { value: classId, savedAt: 0 },
    ranking: twentyFour.ranking(settings).id,
    setup: { game: twentyFour.id, settings },
    entrants: teams.map(({ members }, id) => ({
      id,
      name: names[id] ?? '',
      players: members.flatMap((pupil) => playerOf(pupil) ?? []),
      isTeam: true,
    })),
    rounds: rounds.map((round, place) => ({
      number: place + 1,
      deal: round.deal,
      clock: round.clock,
      turns: counts(round) ? teams.map((_, team) => turnOf(match, round, team)) : [],
    })),
    erased: [],
    offTop10: {},
  };
}
