import * as v from 'valibot';
import { gameNamed } from '../../../core/game.ts';
import { nextStamp, union } from '../../../core/record.ts';
import { underAliases } from '../../rules/host/seats.ts';
import { leaders } from '../../rules/host/views.ts';
import {
  makeReport,
  reportRecords,
  scorerOf,
  scoreSheet,
  type Report,
} from '../../rules/results/report.ts';
import { scoreSheets, type Score, type ScoreSheet } from '../../rules/results/score-sheet.ts';
import { top10, Top10Schema, type OwnTop10, type Top10 } from '../../rules/results/top10.ts';
import type { Match, Room, RoomRound } from '../../rules/state.ts';
import { pastOf } from '../history/past.ts';
import type { Ports } from '../ports.ts';
import type { HostedRoom } from './room-store.ts';

/** As much of a room as it takes to see what must be written next. */
interface Recorded {
  match: string | undefined;
  closedRounds: number;
  /** By seat: how its player appears in the results. */
  players: Map<number, string>;
  givenNames: Map<number, string | undefined>;
}

function recordedOf({ match, seats }: Room): Recorded {
  return {
    match: match?.id,
    closedRounds: match ? closedRounds(match).length : 0,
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
  #top10: { of: string; table: Promise<OwnTop10> } | null = null;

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
      written > 0 && [...before.players].some(([id, was]) => (now.players.get(id) ?? was) !== was);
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

  /** The TOP10 that this room counts for, as its guests may see it. */
  async top10(): Promise<Top10> {
    const { games } = this.#ports;
    const { game, board, settings, projector } = (this.#room.match ?? this.#room).setup;
    const counted = gameNamed(games, game).ranking(settings);
    const of = `${board} ${counted.id}`;
    if (this.#top10?.of !== of) {
      const table = pastOf(this.#ports, board).then(({ matches, personOf }) =>
        top10(matches, counted, personOf),
      );
      this.#top10 = { of, table };
    }
    const { ranking, rows } = await this.#top10.table;
    // The schema leaves out what guests must not see.
    return v.parse(Top10Schema, {
      ranking,
      rows: underAliases(this.#room, projector ? leaders(rows) : rows),
    });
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
