import { t } from '../../../i18n/host/index.ts';
import { shell } from '../../../ui/shell.svelte.ts';
import type { Plan } from '../../rules/choices.ts';
import { NO_CLASS } from '../../../matches/rules/class-info.ts';
import { classOf, isBetweenMatches, type Setup } from '../../rules/state.ts';
import type { Rooms } from '../rooms.ts';
import type { OpenRoom } from './hosting.svelte.ts';

/** Goes to a screen that takes the class, and any settings, from the plan. */
export function planFor(
  { choices }: Rooms,
  hash: string,
  classId: string,
  once?: Plan['once'],
): void {
  choices.plan = { classId, once };
  location.hash = hash;
}

/** Goes to the host's screen, set up for a class or for none. `once` is played in the next match only. */
export function hostFor(rooms: Rooms, classId: string, once?: Plan['once']): void {
  if (classId === NO_CLASS) rooms.choices.change({ classId });
  else rooms.choices.startLesson(classId);
  planFor(rooms, '#/host', classId, once);
}

/** For a room that was open already. Another class has yet to join, so its match waits for Start. */
export function followPlan({ host }: OpenRoom, { classId, once }: Plan, lesson: Setup): void {
  const isSameClass = classId === classOf(host.room);
  if (isSameClass && !once) return;
  if (!isBetweenMatches(host.room)) return shell.say(t.host.matchUnderWay, 6_000);
  const { usualSetup, aliases, room } = host.view;
  const becomesLesson = !isSameClass && classId !== NO_CLASS && !usualSetup.projector;
  const setup = { ...(becomesLesson ? lesson : usualSetup), classId };
  if (!isSameClass) host.command({ type: 'configure', setup, aliases });
  if (once) host.command({ type: 'plan', setup: { ...setup, ...once } });
  if (isSameClass && (room.round || room.connected > 0)) host.command({ type: 'start' });
}
