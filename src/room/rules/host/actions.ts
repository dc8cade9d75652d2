// The one rule for time: an action counts if its player's own clock had time left, whenever it arrives.

import * as v from 'valibot';
import type { Game, Games } from '../../../core/game.ts';
import { closeTurn, isEarned, playTurn, type Outcome } from '../../../core/round.ts';
import { parseValue } from '../../../core/schema.ts';
import { startClock } from '../../../core/time/clock.ts';
import type { Match, Turn } from '../../../matches/rules/match.ts';
import { entrantAt } from '../account.ts';
import type { Actions, Taken } from '../protocol/protocol.ts';
import { numberOfRound } from '../protocol/round-number.ts';
import type { RoomRound, Seat } from '../state.ts';
import { levelFrom } from './levels.ts';

/** The last moment of a round: its limit, a win, or when the host ended it. */
export function deadlineOf({ clock, endedMs = Infinity, turns }: RoomRound): number {
  const wonMs = turns.flatMap(({ outcome }) => (outcome?.wins ? outcome.timeMs : []));
  return Math.min(clock.limitMs ?? Infinity, endedMs, ...wonMs);
}

/** Undefined unless all are actions of this game. */
export function actionsFor({ schemas }: Game, sent: Actions): Actions | undefined {
  const actions = parseValue(v.array(v.tuple([v.number(), schemas.action])), sent.actions);
  return actions && { ...sent, actions };
}

/** The seat's turn in a round, which is begun if it has none. */
export function turnIn({ turns }: { turns: Turn[] }, { id }: Seat, begin: () => unknown): Turn {
  const begun = turns.find(({ entrant }) => entrant === id);
  const turn = begun ?? { entrant: id, progress: begin(), outcome: null, acted: 0 };
  if (!begun) turns.push(turn);
  return turn;
}

function keepFirstWin({ turns }: RoomRound, latest: Outcome): void {
  const other = turns.find(({ outcome }) => outcome?.wins && outcome !== latest)?.outcome;
  if (other) delete (other.timeMs <= latest.timeMs ? latest : other).wins;
}

/** Takes those of the actions that it has not taken before, in an open round or a closed one. */
export function takeActions(
  game: Game,
  settings: unknown,
  round: RoomRound,
  turn: Turn,
  { from, actions }: Actions,
): void {
  const { deal, clock, status } = round;
  const [before, deadline] = [turn.outcome, deadlineOf(round)];
  const ownRound = { game, settings, deal, clock: startClock(null, 0) };
  const fresh = from > turn.acted ? [] : actions.slice(turn.acted - from);
  const inTime = fresh.filter(([atMs]) => atMs <= deadline);
  turn.acted += fresh.length;
  if (status === 'closed' && inTime.length > 0 && before && !isEarned(before)) turn.outcome = null;
  for (const [atMs, action] of inTime) Object.assign(turn, playTurn(ownRound, turn, action, atMs));
  if (status === 'closed') turn.outcome = closeTurn({ ...ownRound, clock }, turn, 0);
  if (turn.outcome?.wins && !before?.wins) keepFirstWin(round, turn.outcome);
}

/** The reply to actions for a round that is over. With no turn, there was nothing to put them in. */
export function takenReply(
  { round: id, from, actions }: Actions,
  round?: RoomRound,
  turn?: Turn,
): Taken {
  const isInTime = round && actions.every(([atMs]) => atMs <= deadlineOf(round));
  const outcome = turn?.outcome;
  return {
    type: 'taken',
    round: id,
    acted: from + actions.length,
    verdict: outcome && (isInTime || isEarned(outcome)) ? outcome.verdict : null,
  };
}

/** Takes actions into the account of a match that the room has left behind, which it changes. */
export function creditLate(match: Match, seat: Seat, sent: Actions, games: Games): Taken {
  const { setup, rounds, entrants, erased } = match;
  const game = setup && games.get(setup.game);
  const actions = game && actionsFor(game, sent);
  const played = rounds.find(({ number }) => number === numberOfRound(sent.round));
  if (!game || !actions || !played || erased.includes(seat.id)) return takenReply(sent);
  // A guest who got the first hand and then lost their link was never heard in the match.
  if (!entrants.some(({ id }) => id === seat.id)) entrants.push(entrantAt(seat));
  const level = levelFrom(game.plan(setup.settings).levels, seat);
  const turn = turnIn(played, seat, () => game.begin(played.deal, level));
  const round = { ...played, id: sent.round, status: 'closed' as const };
  takeActions(game, setup.settings, round, turn, actions);
  return takenReply(sent, round, turn);
}
