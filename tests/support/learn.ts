import { playedChallenge } from '../../src/games/twenty-four/rules/challenge/challenge.ts';
import {
  challengeHash,
  challengePayload,
} from '../../src/games/twenty-four/rules/challenge/link.ts';
import { parseHand } from '../../src/games/twenty-four/rules/hands/hand-list.ts';
import { expect } from './fixtures.ts';

/** Of any deck. */
export async function anyCardsOn(page, label = 'Cards') {
  const cards = page.getByRole('group', { name: label }).getByRole('button');
  await expect(cards.nth(2)).toBeVisible();
  return parseHand(
    (await cards.allTextContents()).map((text) => text.replace(/\s/g, '')).join(' '),
  );
}

/** From a friend who took this long over each hand. */
export function friendsLink(hands, timeMs = 12_000) {
  const played = hands.map((cards) => ({ cards, mark: 'solved', timeMs }));
  return challengeHash(challengePayload(playedChallenge('friend', played, 0)));
}
