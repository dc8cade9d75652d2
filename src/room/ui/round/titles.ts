import { t } from '../../../i18n/room/index.ts';
import type { RoomView } from '../../rules/protocol/protocol.ts';
import type { Trouble } from '../../session/guest/guest-session.ts';
import { screensOf } from '../games.ts';

function stageOf({ phase, round, game }: RoomView): string {
  if (!round) return t.room.room;
  if (phase === 'final') return t.room.results;
  return round.of > 1 ? t.room.round(round.number, round.of) : screensOf(game).title();
}

export function withClass(title: string, className: string | undefined): string {
  return className ? `${title} · ${className}` : title;
}

/** A phone has no width to spare for the class during play. */
export function roomTitle(room: RoomView, isWide = false): string {
  return withClass(stageOf(room), isWide || !room.round ? room.className : undefined);
}

export function troubleText(trouble: Trouble): string {
  if (trouble === 'missing') return t.room.missing;
  return t.room.waiting[trouble === 'no-server' ? 'network' : 'host'];
}
