import type { HostScreens } from '../../../screens.ts';
import type { Race } from '../../rules/race.ts';
import Leaders from './Leaders.svelte';
import RacePresets from './RacePresets.svelte';

export default {
  Presets: RacePresets,
  Projector: Leaders,
  Wall: Leaders,
} satisfies HostScreens<Race>;
