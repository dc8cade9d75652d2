import { roomsOn } from '../rooms.ts';

/** For a room that carries on behind another screen. */
export default roomsOn;
