import tiles from './2048/manifest.ts';
import twentyFour from './twenty-four/manifest.ts';

/** The registry. Games are listed in this order, and the first is a new room's default. */
export default [twentyFour, tiles];
