import { gameNamed } from '../../../core/game.ts';
import { t } from '../../../i18n/room/index.ts';
import { shell } from '../../../ui/shell.svelte.ts';
import type { Plan } from '../../rules/choices.ts';
import { DEFAULT_GROUP, groupOf, isBetweenMatches, type Setup } from '../../rules/state.ts';
import type { Rooms } from '../rooms.ts';
import type { OpenRoom } from './hosting.svelte.ts';

/** Goes to the host's screen, set up for a group. `once` is played in the next match only. */
export function hostFor(
  { choices, games }: Rooms,
  board: string,
  once?: { game: string; settings: unknown },
): void {
  if (board === DEFAULT_GROUP) choices.change({ board });
  else choices.startLesson(board);
  choices.plan = { board, once: once && { ...once, version: gameNamed(games, once.game).version } };
  location.hash = '#/host';
}

/** For a room that was open already. Another class has yet to join, so its match waits for Start. */
export function followPlan({ host }: OpenRoom, { board, once }: Plan, lesson: Setup): void {
  const isSameGroup = board === groupOf(host.room);
  if (isSameGroup && !once) return;
  if (!isBetweenMatches(host.room)) return shell.say(t.room.matchUnderWay, 6_000);
  const { usualSetup, aliases, room } = host.view;
  const becomesLesson = !isSameGroup && board !== DEFAULT_GROUP && !usualSetup.projector;
  const setup = { ...(becomesLesson ? lesson : usualSetup), board };
  if (!isSameGroup) host.command({ type: 'configure', setup, aliases });
  if (once) host.command({ type: 'plan', setup: { ...setup, ...once } });
  if (isSameGroup && (room.round || room.connected > 0)) host.command({ type: 'start' });
}
