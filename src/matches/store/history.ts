import type { Games } from '../../core/game.ts';
import { isAbout, type RecordStore } from '../../storage/records.ts';
import { Summaries } from '../../storage/summaries.ts';
import {
  classRecords,
  mergedWith,
  NO_CLASS,
  standInFor,
  type ClassInfo,
} from '../rules/class-info.ts';
import type { Match } from '../rules/match.ts';
import { matchRecords, type MatchRecords } from '../rules/record.ts';
import { readSummaries, type MatchSummary, type StoredSummary } from '../rules/summary.ts';

/** A line in the list of reports. */
export interface ReportLine extends Pick<
  StoredSummary,
  'id' | 'classId' | 'at' | 'entrants' | 'place'
> {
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
      if (!isAbout(event, this.type) && !isAbout(event, classRecords)) return;
      this.#read = undefined;
      this.noteChange();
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

  /** By id, without those that were merged into another. */
  async classes(): Promise<Map<string, ClassInfo>> {
    const [known, played] = await Promise.all([
      this.records.readAll(classRecords),
      this.#summaries.classIds(),
    ]);
    for (const id of played) if (id !== NO_CLASS && !known.has(id)) known.set(id, standInFor(id));
    return new Map([...known].filter(([id]) => mergedWith(known, id)[0] === id));
  }

  /** A class's ids, with its present one first. It has several after a merge. */
  async idsOf(classId: string): Promise<[string, ...string[]]> {
    return mergedWith(await this.records.readAll(classRecords), classId);
  }

  /** Oldest first. */
  matches(classId: string): Promise<readonly MatchSummary[]> {
    if (this.#read?.classId !== classId)
      this.#read = { classId, matches: this.#readMatches(classId) };
    return this.#read.matches;
  }

  /** The newest of one class, or of all. */
  async reports(limit: number, classId?: string): Promise<ReportLine[]> {
    const known = await this.records.readAll(classRecords);
    const ids = classId ? mergedWith(known, classId) : [undefined];
    const newest = await Promise.all(ids.map((id) => this.#summaries.newest(limit, id)));
    return newest
      .flat()
      .sort((a, b) => b.at - a.at)
      .slice(0, limit)
      .map((summary) => ({
        ...summary,
        classId: mergedWith(known, summary.classId)[0],
        setup: JSON.parse(summary.setup),
      }));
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

  async #readMatches(classId: string): Promise<MatchSummary[]> {
    const ids = await this.idsOf(classId);
    const stored = await Promise.all(ids.map((id) => this.#summaries.ofClass(id)));
    return readSummaries(stored.flat().sort((a, b) => a.at - b.at));
  }
}
