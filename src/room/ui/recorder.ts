import type { Game } from '../../core/game.ts';
import { save } from '../../storage/records.ts';
import { makeReport, reports, scoreSheet } from '../rules/report.ts';
import type { Room } from '../rules/state.ts';
import { scoreSheets } from '../rules/top10.ts';

interface Stock {
  match: string;
  rounds: number;
  /** Null for a player who was removed. */
  names: Map<number, string | null>;
}

/** Writes the TOP10 and the report after every round, and again when a name in them changes. */
export class Recorder {
  #written: Stock;

  constructor(room: Room) {
    this.#written = takeStock(room);
  }

  record(room: Room, game: Game, savedAt: number): void {
    const before = this.#written;
    const { match } = room;
    const { rounds, names } = (this.#written = takeStock(room));
    const renamed = [...before.names].some(([id, name]) => names.has(id) && names.get(id) !== name);
    const first = match?.id === before.match && !renamed ? before.rounds : 0;
    if (!match || first === rounds) return;
    const report = makeReport(room, match, savedAt);
    if (report.players.length === 0) return;
    void save(reports, match.id, structuredClone(report));
    for (const round of report.rounds.slice(first)) {
      void save(scoreSheets, round.id, scoreSheet(report, round, game));
    }
  }
}

function takeStock({ match, seats }: Room): Stock {
  return {
    match: match?.id ?? '',
    rounds: match?.rounds.filter(({ status }) => status === 'closed').length ?? 0,
    names: new Map(seats.map(({ id, name, status }) => [id, status === 'removed' ? null : name])),
  };
}
