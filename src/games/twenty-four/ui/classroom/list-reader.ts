import Preview from '../../../../tables/ui/Preview.svelte';
import { proposeHands } from '../../rules/hands/list.ts';

/** Fetched when the dialog opens, so that a host with no list of their own never loads it. */
export default { Preview, proposeHands };
