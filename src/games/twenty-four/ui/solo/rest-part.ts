import type { Part } from '../../../../net/parts.ts';
import type rest from './rest.ts';

export type SoloRest = typeof rest;

/** Practice shows its hand first and fetches this afterwards. Any other route with a solo hand lists it. */
export const SOLO_REST: Part<SoloRest> = () => import('./rest.ts');
