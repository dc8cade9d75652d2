// What the solo game loads after its first screen.
export { default as Coach } from './Coach.svelte';
export { default as Dialogs } from './Dialogs.svelte';
