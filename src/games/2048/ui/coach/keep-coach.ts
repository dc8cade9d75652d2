export { coachFile as default } from './coach-file.svelte.ts';
