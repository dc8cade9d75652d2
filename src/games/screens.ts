import type { Component } from 'svelte';
import type { GameData, Ranking } from '../core/game.ts';
import type { Outcome } from '../core/round.ts';
import type { StatusLine } from '../ui/display/status-line.ts';

export interface SettingsProps<Data extends GameData> {
  settings: Data['settings'];
  onchange: (settings: Data['settings']) => void;
}

export interface PlayProps<Data extends GameData> {
  settings: Data['settings'];
  deal: Data['deal'];
  progress: Data['progress'];
  /** Actions that the host has not yet confirmed. */
  pending: readonly Data['action'][];
  live: Data['live'];
  /** False before the start, after the deadline and once the player has a result. */
  open: boolean;
  /** Stays true after the player's result, for asides. */
  running: boolean;
  /** What `keepDraft` was last given in this round, before any reload. */
  draft: string | undefined;
  keepDraft: (text: string) => void;
  /** An `urgent` action, such as a winning move, goes to the host at once. */
  act: (action: Data['action'], urgent?: boolean) => void;
}

export interface ProjectorProps<Data extends GameData> {
  deal: Data['deal'];
  live: Data['live'];
}

export interface RevealProps<Data extends GameData> {
  deal: Data['deal'];
  reveal: Data['reveal'];
}

export interface OwnRevealProps<Data extends GameData> extends RevealProps<Data> {
  settings: Data['settings'];
  /** Null if the player had no turn. */
  progress: Data['progress'] | null;
}

export interface RecapProps {
  /** As the game's rules gave them. */
  turns: readonly unknown[];
  /** The id of the device's player whose turns they are. A team has none. */
  player: string | undefined;
}

/** What the room says around a game's rounds. Where one is left out, the room says nothing. */
export interface RoundWords {
  /** The host's button that ends a round early, and the question that it asks first. */
  end: string;
  endAsk?: string;
  /** While a player's actions are on their way to the host, and when they never got there. */
  sending?: string;
  tooLate: string;
  /** Beside a player's clock. */
  done?(count: number, of: number): string;
  /** On the projector, which otherwise repeats the summary. */
  solved?(count: number, of: number): string;
}

export interface RouteLink {
  label: string;
  hash: string;
}

/** How a game looks in a room. */
export interface GameScreens<Data extends GameData = GameData> {
  title(): string;
  summary(settings: Data['settings']): string;
  /** Every TOP10 that the game can count for. `roundsLabel` heads how many each name has played. */
  rankings(): (Ranking & { title: string; roundsLabel?: string })[];
  roundWords(): RoundWords;
  status(
    turn: Pick<Data, 'settings' | 'deal' | 'progress'> & { outcome: Outcome | null },
  ): StatusLine;
  /** For a game whose plan can have levels. */
  levelName?(level: string): string;
  Play: Component<PlayProps<Data>>;
  /** On a player's own device. */
  Reveal: Component<OwnRevealProps<Data>>;
}

/** What only a room's host sees of a game. */
export interface HostScreens<Data extends GameData = GameData> {
  /** Shown up front. The rest is in Options. */
  Presets?: Component<SettingsProps<Data>>;
  Options?: Component<SettingsProps<Data>>;
  /** The game's own tools, under the form that makes a room. */
  links?(): RouteLink[];
  Projector: Component<ProjectorProps<Data>>;
  /** On the projector, after a round. */
  Wall: Component<RevealProps<Data>>;
  /** How far a player with no result has got. */
  effort?(progress: Data['progress']): { text: string; needsHelp: boolean };
}
