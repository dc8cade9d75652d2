import type { Component } from 'svelte';
import type { Game, GameData } from '../core/game.ts';
import type { Cell, MatchResults } from '../core/results.ts';
import type { Part, Route } from '../net/parts.ts';
import type { BackupKind } from '../storage/backup.ts';
import type { OwnStorage } from '../storage/folder.ts';
import type { GameScreens, HostScreens, RecapProps, RouteLink } from './screens.ts';

export interface ReportTable {
  title: string;
  columns: string[];
  /** The first cell of a row heads it. */
  rows: string[][];
  /** The headings are lists, whose spaces must be easy to see. */
  spaced?: boolean;
  /** It says who is at which level, and so is kept off a projector. */
  isPrivate?: boolean;
}

/** What a game makes of a finished match. */
export interface GameReport<Data extends GameData = GameData> {
  tables(results: MatchResults<Data>): ReportTable[];
  csv(results: MatchResults<Data>): Cell[][];
  /** A match that follows up on this one. */
  replay?(results: MatchResults<Data>): { label: string; settings: Data['settings'] } | null;
  links?(results: MatchResults<Data>): RouteLink[];
}

/** What a game keeps of its own, and so puts into backups. */
export interface GameRecords {
  kinds: readonly BackupKind[];
  /** Names of slots, which each player has. */
  settings: readonly string[];
  /** The words for its kinds' categories, besides the shared `progress`. */
  categories(): Record<string, { title: string; afterImport?: string }>;
  /** Runs after an import, for each player in it. */
  settleImport?(storage: OwnStorage): Promise<void>;
}

/** All that the rest of the app knows of a game. */
export interface GameManifest<Data extends GameData = GameData> {
  /** The same as its rules' id, and the name of its first route. */
  id: string;
  /** By the first part of the hash, or the first two, as in `24/daily`. */
  routes: Record<string, Route>;
  homePanel: Part<Component>;
  /** On the home screen too, after all the games. */
  dailyPanel?: Part<Component>;
  /** On the home screen too, beside the rooms. */
  linkPanel?: Part<Component>;
  /** Fetches what the game needs offline besides the app's own files, for an app that is installed. */
  keepOffline?: Part<() => Promise<unknown>>;
  records: Part<GameRecords>;
  rules: Part<Game<Data>>;
  screens: Part<GameScreens<Data>>;
  /** Under a match's final standings, for a game whose rules have a recap. */
  recap?: Part<Component<RecapProps>>;
  hostScreens: Part<HostScreens<Data>>;
  report: Part<GameReport<Data>>;
}

/** Outside a game, its data is passed around unread, and checked by that game's own schemas. */
export function defineGame<Data extends GameData>(manifest: GameManifest<Data>): GameManifest {
  return manifest as unknown as GameManifest;
}
