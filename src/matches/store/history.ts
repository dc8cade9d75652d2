import type { Games } from '../../core/game.ts';
import { isAbout, type RecordStore } from '../../storage/records.ts';
import { Summaries } from '../../storage/summaries.ts';
import { classRecords, NO_CLASS, standInFor, type ClassInfo } from '../rules/class-info.ts';
import type { Match } from '../rules/match.ts';
import { matchRecords, type MatchRecords } from '../rules/record.ts';
import { readSummaries, type MatchSummary, type StoredSummary } from '../rules/summary.ts';

/** A line in the list of reports. */
export interface ReportLine extends Pick<StoredSummary, 'id' | 'classId' | 'at' | 'entrants'> {
  setup: NonNullable<Match['setup']>;
}

/** The matches that were played on this device, and the classes that they are for. */
export class History {
  readonly records: RecordStore;
  readonly type: MatchRecords;
  readonly #summaries: Summaries<Match, StoredSummary>;
  readonly #watchers = new Set<() => void>();
  /** The class that was read last, until a match changes. */
  #read: { classId: string; matches: Promise<MatchSummary[]> } | undefined;

  constructor(records: RecordStore, games: Games) {
    this.records = records;
    this.type = matchRecords(games);
    this.#summaries = new Summaries(records, this.type);
    records.watch((event) => {
      if (isAbout(event, this.type)) this.#read = undefined;
      if (isAbout(event, this.type) || isAbout(event, classRecords)) this.noteChange();
    });
  }

  watch(watcher: () => void): () => void {
    this.#watchers.add(watcher);
    return () => this.#watchers.delete(watcher);
  }

  /** Tells the watchers, also of a change to who is who. */
  noteChange(): void {
    for (const watcher of this.#watchers) watcher();
  }

  /** By id. */
  async classes(): Promise<Map<string, ClassInfo>> {
    const [known, played] = await Promise.all([
      this.records.readAll(classRecords),
      this.#summaries.classIds(),
    ]);
    for (const id of played) if (id !== NO_CLASS && !known.has(id)) known.set(id, standInFor(id));
    return known;
  }

  /** Oldest first. */
  matches(classId: string): Promise<readonly MatchSummary[]> {
    if (this.#read?.classId !== classId)
      this.#read = { classId, matches: this.#summaries.ofClass(classId).then(readSummaries) };
    return this.#read.matches;
  }

  /** The newest of one class, or of all. */
  async reports(limit: number, classId?: string): Promise<ReportLine[]> {
    const newest = await this.#summaries.newest(limit, classId);
    return newest.map((summary) => ({ ...summary, setup: JSON.parse(summary.setup) }));
  }

  read(id: string): Promise<Match | undefined> {
    return this.records.read(this.type, id);
  }

  save(id: string, match: Match): Promise<void> {
    return this.records.save(this.type, id, match, 'now');
  }

  /** Does nothing to a match that is gone. */
  async change(id: string, change: (match: Match) => Match): Promise<void> {
    const match = await this.read(id);
    const changed = match && change(match);
    if (changed && changed !== match) await this.save(id, changed);
  }
}
