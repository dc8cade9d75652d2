// One module for all of the room's screens, which share nearly all their code.
export { default as check } from './CheckScreen.svelte';
export { prepareRooms } from './games.ts';
export { default as host } from './HostScreen.svelte';
export { hosting } from './hosting.svelte.ts';
export { joining } from './joining.svelte.ts';
export { default as join } from './JoinScreen.svelte';
export { default as reports } from './ReportScreen.svelte';
export { default as top10 } from './Top10Screen.svelte';
