import type { Part } from '../../../../net/parts.ts';
import type rest from './rest.ts';

export const SOLO_REST: Part<typeof rest> = () => import('./rest.ts');
