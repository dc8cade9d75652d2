// Fetched when the dialog opens, so that a host with no list of their own never loads it.
export { default as Preview } from '../../../../tables/ui/Preview.svelte';
export { proposeHands } from '../../rules/hands/list.ts';
