import JoinedRoom from './JoinedRoom.svelte';
import { joiningOn } from './joining.svelte.ts';
import JoinRefusal from './JoinRefusal.svelte';
import TeamForm from './TeamForm.svelte';

/** What it takes to get a seat, and to sit in it. */
export default { joiningOn, JoinedRoom, JoinRefusal, TeamForm };
