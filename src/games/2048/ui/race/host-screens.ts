import type { HostScreens } from '../../../screens.ts';
import type { Race } from '../../rules/race.ts';
import RacePresets from './RacePresets.svelte';
import RaceProjector from './RaceProjector.svelte';
import RaceWall from './RaceWall.svelte';

export default {
  Presets: RacePresets,
  Projector: RaceProjector,
  Wall: RaceWall,
} satisfies HostScreens<Race>;
