import * as v from 'valibot';
import { required } from '../../../../core/failures.ts';
import type { Finisher } from '../../../../core/players/podium.ts';
import { randomText, seededRandom, seedFromText, type Random } from '../../../../core/random.ts';
import { OutcomeSchema, playTurn } from '../../../../core/round.ts';
import { ClockSchema, resumeClock, startClock, stopClock } from '../../../../core/time/clock.ts';
import { answersIn } from '../answer/progress.ts';
import { TriesSchema, type Answer } from '../answer/tries.ts';
import { WorkSchema, type Move } from '../answer/table.ts';
import { twentyFourTurns } from '../answer/turns.ts';
import { dealCards } from '../hands/deal.ts';
import { DECKS } from '../hands/decks.ts';
import { CardsSchema } from '../hands/hands.ts';
import { firstLevel } from '../hands/level-names.ts';
import { UNTIMED, type Settings } from '../hands/settings.ts';
import type { Played } from '../answer/played.ts';
import {
  bySide,
  changeSide,
  opposite,
  pairSchema,
  PlayerSchema,
  SIDES,
  type Pair,
  type Player,
  type Side,
} from './players.ts';

export const LENGTHS = [1, 2, 3, 5, 7, 10] as const;

export const TermsSchema = v.object({
  pointsToWin: v.picklist(LENGTHS),
  highest: v.picklist(DECKS),
});
/** What both players agree on. */
export type Terms = v.InferOutput<typeof TermsSchema>;

const USUAL_TERMS: Terms = { pointsToWin: 5, highest: 10 };

export function termsOf({ terms = USUAL_TERMS }: { terms?: Terms }): Terms {
  return terms;
}

const HandSchema = v.object({
  cards: CardsSchema,
  moves: WorkSchema.entries.moves,
  progress: TriesSchema,
  outcome: v.nullable(OutcomeSchema),
  /** The player has offered to pass, and may play on meanwhile. */
  passes: v.boolean(),
});
type Hand = v.InferOutput<typeof HandSchema>;

const RoundSchema = v.object({ clock: ClockSchema, hands: pairSchema(HandSchema) });
export type DuelRound = v.InferOutput<typeof RoundSchema>;

export const MatchSchema = v.object({
  id: v.string(),
  players: pairSchema(PlayerSchema),
  terms: v.optional(TermsSchema),
  /** The last is on the table. */
  rounds: v.pipe(v.array(RoundSchema), v.minLength(1)),
  /** It is `finished` once the deciding round has been shown. */
  stage: v.picklist(['playing', 'paused', 'finished']),
});
export type Match = v.InferOutput<typeof MatchSchema>;

function settingsFor(match: Match, side: Side): Settings {
  return { ...UNTIMED, level: match.players[side].level, highest: termsOf(match).highest };
}

/** The hands follow from the match's id, so two tabs that both deal a round deal the same one. */
function withNewRound(match: Match, now: number): Match {
  const { id, players, rounds } = match;
  const random = seededRandom(seedFromText(`${id} ${rounds.length}`));
  const earlier = rounds.flatMap(({ hands }) => hands.map(({ cards }) => cards));
  const first = dealCards(settingsFor(match, 0), earlier, random);
  const second =
    players[0].level === players[1].level
      ? first
      : dealCards(settingsFor(match, 1), [...earlier, first], random);
  const hands = bySide((side): Hand => {
    const cards = side === 0 ? first : second;
    return { cards, moves: [], progress: [], outcome: null, passes: false };
  });
  return { ...match, rounds: [...rounds, { clock: startClock(null, now), hands }] };
}

export function startMatch(
  players: Pair<Player>,
  random: Random,
  now: number,
  terms = USUAL_TERMS,
): Match {
  return withNewRound(
    { id: randomText(12, random), players, terms, rounds: [], stage: 'playing' },
    now,
  );
}

export function roundOf({ rounds }: Match): DuelRound {
  return required(rounds.at(-1), 'round');
}

export function takerOf({ hands }: DuelRound): Side | undefined {
  return SIDES.find((side) => hands[side].outcome?.verdict === 'correct');
}

/** A round is passed only when both agree, so neither can throw away the other's hand. */
export function isOver(round: DuelRound): boolean {
  return takerOf(round) !== undefined || round.hands.every(({ passes }) => passes);
}

function totalOf({ rounds }: Match, side: Side, figure: 'points' | 'timeMs'): number {
  return rounds.reduce((sum, { hands }) => sum + (hands[side].outcome?.[figure] ?? 0), 0);
}

export function scoreOf(match: Match): Pair<number> {
  return bySide((side) => totalOf(match, side, 'points'));
}

export function winnerOf(match: Match): Side | undefined {
  return SIDES.find((side) => scoreOf(match)[side] >= termsOf(match).pointsToWin);
}

/** A match that has been won has counted, so there is nothing left to pause or to give up. */
export function stageOf(match: Match, isAway: boolean): Match['stage'] {
  if (match.stage === 'playing' && !isAway) return 'playing';
  return winnerOf(match) === undefined ? 'paused' : 'finished';
}

/** The hands that one player had. */
export function recapOf(match: Match, side: Side): Played[] {
  const limit = firstLevel(match.players[side].level);
  return match.rounds.map(({ clock, hands }) => {
    const { cards, outcome, progress } = hands[side];
    const timeMs = outcome?.timeMs ?? hands[opposite(side)].outcome?.timeMs ?? clock.spentMs;
    return { cards, limit, mark: outcome ? 'solved' : 'missed', timeMs, answer: progress.at(-1) };
  });
}

/** The winner first. */
export function finishersOf(match: Match, names: Pair<string>): Finisher[] {
  return SIDES.map((side) => ({
    name: names[side],
    rank: side === winnerOf(match) ? 1 : 2,
    points: totalOf(match, side, 'points'),
    timeMs: totalOf(match, side, 'timeMs'),
    wins: false,
  })).sort((a, b) => a.rank - b.rank);
}

function withRound(match: Match, changes: Partial<DuelRound>): Match {
  return { ...match, rounds: [...match.rounds.slice(0, -1), { ...roundOf(match), ...changes }] };
}

export function isOpen(match: Match): boolean {
  return match.stage === 'playing' && !isOver(roundOf(match));
}

function withHand(match: Match, side: Side, changes: Partial<Hand>): Match {
  if (!isOpen(match)) return match;
  return withRound(match, { hands: changeSide(roundOf(match).hands, side, changes) });
}

export function keepMoves(match: Match, side: Side, moves: readonly Move[]): Match {
  return withHand(match, side, { moves: [...moves] });
}

/** Makes an offer to pass, or takes it back. */
export function togglePass(match: Match, side: Side): Match {
  return withHand(match, side, { passes: !roundOf(match).hands[side].passes });
}

/** The first right answer closes the round, so a second in the same instant scores nothing. */
export function answerRound(match: Match, side: Side, answer: Answer, now: number): Match {
  const { clock, hands } = roundOf(match);
  const settings = settingsFor(match, side);
  const round = { game: twentyFourTurns, settings, deal: [{ cards: hands[side].cards }], clock };
  const { progress, outcome } = playTurn(round, hands[side], { answer }, now);
  return withHand(match, side, { progress: answersIn(progress), outcome });
}

/** Goes on from a round that is over, to the next or to the podium. */
export function moveOn(match: Match, now: number): Match {
  if (match.stage !== 'playing' || !isOver(roundOf(match))) return match;
  return winnerOf(match) === undefined ? withNewRound(match, now) : { ...match, stage: 'finished' };
}

export function withClock(match: Match, running: boolean, now: number): Match {
  const { clock } = roundOf(match);
  return withRound(match, {
    clock: running && isOpen(match) ? resumeClock(clock, now) : stopClock(clock, now),
  });
}
