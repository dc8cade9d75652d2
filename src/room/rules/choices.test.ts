import { expect, test } from 'vitest';
import { race } from '../../games/2048/rules/race.ts';
import { CLASSIC, FRIENDLY } from '../../games/twenty-four/rules/hands/settings.ts';
import { twentyFour } from '../../games/twenty-four/rules/room/game.ts';
import { FIRST_CHOICES, forLesson, setupFrom, withSettings } from './choices.ts';

const games = new Map([twentyFour, race].map((game) => [game.id, game]));
const hands = [[1, 2, 3, 4]];

test('a lesson starts as Projector and Friendly after a family’s game, with the host’s own hands', () => {
  const family = withSettings(FIRST_CHOICES, twentyFour, { ...CLASSIC, hands });
  expect(setupFrom(forLesson({ ...family, game: race.id }, '7a', games), games)).toMatchObject({
    game: '24',
    settings: { ...FRIENDLY, hands },
    projector: true,
    autoNext: false,
  });
});

test('the next lesson keeps what the teacher chose for the last', () => {
  const last = withSettings(forLesson(FIRST_CHOICES, '7a', games), twentyFour, CLASSIC);
  expect(setupFrom(forLesson(last, '7b', games), games).settings).toEqual(CLASSIC);
});
