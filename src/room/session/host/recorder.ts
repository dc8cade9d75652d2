import { gameNamed } from '../../../core/game.ts';
import { nextStamp, union } from '../../../core/record.ts';
import { actionsFor, takeActions, takenReply } from '../../rules/host/actions.ts';
import type { Actions, Taken } from '../../rules/protocol/protocol.ts';
import { guestTop10 } from '../../rules/results/guest-top10.ts';
import { playerAt, type PersonOf } from '../../rules/results/player.ts';
import {
  makeReport,
  reportRecords,
  scorerOf,
  scoreSheet,
  type Report,
} from '../../rules/results/report.ts';
import { scoreSheets, type Score, type ScoreSheet } from '../../rules/results/score-sheet.ts';
import { top10, type OwnTop10, type Top10 } from '../../rules/results/top10.ts';
import {
  actedIn,
  isSeated,
  matchOfRound,
  type Match,
  type Room,
  type RoomRound,
  type Seat,
} from '../../rules/state.ts';
import { pastOf } from '../history/past.ts';
import type { Ports } from '../ports.ts';
import type { HostedRoom } from './room-store.ts';

/** As much of a room as it takes to see what must be written next. */
interface Recorded {
  match: string | undefined;
  closedRounds: number;
  acted: number[];
  /** By seat: how its player appears in the results. */
  players: Map<number, string>;
  givenNames: Map<number, string | undefined>;
}

function recordedOf({ match, seats }: Room): Recorded {
  return {
    match: match?.id,
    closedRounds: match ? closedRounds(match).length : 0,
    acted: match ? closedRounds(match).map((round) => actedIn([round])) : [],
    players: new Map(seats.map(({ id, name, status }) => [id, status === 'removed' ? '' : name])),
    givenNames: new Map(seats.map(({ id, givenName }) => [id, givenName])),
  };
}

function closedRounds({ rounds }: Match): RoomRound[] {
  return rounds.filter(({ status }) => status === 'closed');
}

/** Writes the TOP10 and the report after every round, and again when a player is renamed or removed. */
export class Recorder {
  readonly stop: () => void;
  readonly #room: Room;
  readonly #ports: Ports;
  #recorded: Recorded;
  #stamp: { savedAt: number };
  #amending = Promise.resolve();
  /** Worked out once for all the guests who ask, and again when it may have changed. */
  #top10: { of: string; table: Promise<OwnTop10 & { personOf?: PersonOf }> } | null = null;

  constructor({ room, savedAt }: HostedRoom, ports: Ports) {
    this.#room = room;
    this.#ports = ports;
    this.#recorded = recordedOf(room);
    this.#stamp = { savedAt };
    this.stop = ports.history.watch(() => (this.#top10 = null));
  }

  /** Call it after every change to the room. */
  record(): void {
    const { games, records, time } = this.#ports;
    const room = this.#room;
    const { match } = room;
    const before = this.#recorded;
    const now = (this.#recorded = recordedOf(room));
    const renamed = room.seats.filter(
      ({ id, givenName }) => givenName && givenName !== before.givenNames.get(id),
    );
    for (const seat of renamed) {
      const scorer = scorerOf(room, seat);
      this.#amending = this.#amending.then(() => this.#rename(scorer));
    }
    const written = match?.id === before.match ? before.closedRounds : 0;
    const isAmended =
      written > 0 &&
      (before.acted.some((count, index) => count !== now.acted[index]) ||
        [...before.players].some(([id, was]) => (now.players.get(id) ?? was) !== was));
    if (!match || (!isAmended && written === now.closedRounds)) return;

    const { savedAt } = (this.#stamp = { savedAt: nextStamp(this.#stamp, time.wall()) });
    const report = structuredClone(makeReport(room, match, savedAt));
    const sheetOf = (round: RoomRound): [string, ScoreSheet] => [
      round.id,
      scoreSheet(room, match, round, gameNamed(games, match.setup.game), savedAt),
    ];
    const rounds = closedRounds(match);
    if (isAmended) {
      const sheets = rounds.slice(0, written).map(sheetOf);
      this.#amending = this.#amending.then(() => this.#amend(match.id, report, sheets));
    }
    if (written === rounds.length || report.players.length === 0) return;
    void records.save(reportRecords(games), match.id, report);
    for (const [id, sheet] of rounds.slice(written).map(sheetOf))
      void records.save(scoreSheets, id, sheet);
  }

  /** The TOP10 that this room counts for, as one of its guests may see it. */
  async top10(guest: Seat): Promise<Top10> {
    const { game, board, settings } = (this.#room.match ?? this.#room).setup;
    const counted = gameNamed(this.#ports.games, game).ranking(settings);
    const seated = this.#room.seats.filter(isSeated).map((seat) => playerAt(this.#room, seat));
    const of = [board, counted.id, ...seated.map(({ signature }) => signature)].join();
    if (this.#top10?.of !== of) {
      const table = pastOf(this.#ports, board, seated).then(({ matches, personOf }) => ({
        ...top10(matches, counted, personOf),
        personOf,
      }));
      this.#top10 = { of, table };
    }
    const table = await this.#top10.table;
    return guestTop10(this.#room, guest, table, table.personOf);
  }

  /** Credits actions to a match that the room has left behind. */
  takeLate(seat: Seat, sent: Actions): Promise<Taken> {
    const taking = this.#amending.then(() => this.#takeLate(seat, sent));
    this.#amending = taking.then(() => undefined);
    return taking;
  }

  async #takeLate(seat: Seat, sent: Actions): Promise<Taken> {
    const { games, records } = this.#ports;
    const id = matchOfRound(sent.round);
    const stored =
      this.#room.played?.includes(id) && (await records.read(reportRecords(games), id));
    const report = stored ? structuredClone(stored) : undefined;
    const round = report?.rounds.find((each) => each.id === sent.round);
    const turn = round?.turns.find((each) => each.seat === seat.id);
    if (!report || !round || !turn) return takenReply(sent);
    const game = gameNamed(games, report.setup.game);
    takeActions(
      game,
      report.setup.settings,
      round,
      turn,
      actionsFor(game, sent) ?? { ...sent, actions: [] },
    );
    const sheet = await records.read(scoreSheets, round.id);
    const scores = sheet?.scores.map((score) => {
      const own = round.turns.find((each) => score.seat === `${this.#room.code}-${each.seat}`);
      return { ...score, outcome: own?.outcome ?? score.outcome };
    });
    if (sheet && scores)
      void records.save(scoreSheets, round.id, { ...sheet, scores, savedAt: nextStamp(sheet, 0) });
    await records.save(reportRecords(games), id, { ...report, savedAt: nextStamp(report, 0) });
    return takenReply(sent, round, turn);
  }

  /** In every match that the seat has played in this room. */
  async #rename(scorer: Omit<Score, 'outcome'>): Promise<void> {
    const { records } = this.#ports;
    const { match, played } = this.#room;
    const matches = union(played, match ? [match.id] : []);
    const sheets = await Promise.all(matches.map((id) => records.readAll(scoreSheets, `${id}-`)));
    for (const [id, sheet] of sheets.flatMap((each) => [...each])) {
      if (!sheet.scores.some(({ seat }) => seat === scorer.seat)) continue;
      const scores = sheet.scores.map((score) =>
        score.seat === scorer.seat ? { ...score, ...scorer } : score,
      );
      void records.save(scoreSheets, id, { ...sheet, scores, savedAt: nextStamp(sheet, 0) });
    }
  }

  /** Rewrites only what the host hasn't erased. */
  async #amend(
    match: string,
    report: Report,
    sheets: readonly [string, ScoreSheet][],
  ): Promise<void> {
    const { games, records } = this.#ports;
    if (await records.read(reportRecords(games), match))
      void records.save(reportRecords(games), match, report);
    for (const [id, sheet] of sheets) {
      const stored = await records.read(scoreSheets, id);
      if (stored)
        void records.save(scoreSheets, id, { ...sheet, savedAt: nextStamp(stored, sheet.savedAt) });
    }
  }
}
