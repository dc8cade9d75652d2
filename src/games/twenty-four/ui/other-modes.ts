import type { Component } from 'svelte';
import ClassicMode from './ClassicMode.svelte';
import DailyMode from './DailyMode.svelte';
import SolverMode from './SolverMode.svelte';
import SprintMode from './SprintMode.svelte';

export { default as PuzzleMode } from './PuzzleMode.svelte';

export const OTHER_MODES = new Map(
  Object.entries({
    classic: ClassicMode,
    sprint: SprintMode,
    daily: DailyMode,
    solver: SolverMode,
  }),
) as Map<string, Component<{ hand: string }>>;
