import type { Games } from '../../core/game.ts';
import { checkInvitation, type Invitation } from '../rules/protocol/invitation.ts';

/** A longer name would make the QR code hard to scan. Sixteen Chinese characters fit. */
const MAX_ENCODED_NAME = 150;

/** The game comes last, so that a link cut short names no game, and half a name is never shown. */
export function joinHash(code: string, invitation?: Invitation | null): string {
  if (!invitation) return `#/join/${code}`;
  const { host, game, isClass } = invitation;
  const name = host ? `${new URLSearchParams({ host })}&` : '';
  return `#/join/${code}?${name.length <= MAX_ENCODED_NAME ? name : ''}${isClass ? 'class=1&' : ''}game=${game}`;
}

/** Reads a link, even inside a sentence. */
export function parseInvitation(text: string, games: Pick<Games, 'has'>): Invitation | null {
  const [, query, game] = /#\/join\/[^?\s]+\?((?:[^&\s]*&)*?)game=([\w-]+)/.exec(text) ?? [];
  const said = new URLSearchParams(query);
  const invitation = {
    host: said.get('host'),
    ...(said.has('class') && { isClass: true as const }),
  };
  return game ? checkInvitation({ ...invitation, game }, games) : null;
}
