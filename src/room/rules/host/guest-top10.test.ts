import { expect, test } from 'vitest';
import { table } from '../../../../tests/support/table.ts';
import { guestTop10 } from './guest-top10.ts';
import { makePlayer } from '../../../matches/rules/player.ts';

const FIGURES = { rounds: 9, correct: 4, meanMs: 5_000 };
const row = (name, index) => ({
  rank: index + 1,
  name,
  result: 20 - index,
  figures: FIGURES,
  players: [makePlayer({ id: name === 'Ann' ? 'player1' : 'elsewher', name })],
});
const tableOf = (...names) => ({ ranking: { id: '24', by: 'total' }, rows: names.map(row) });

function seenBy(seat, setup, ...names) {
  const { room } = table(['Ann', 'Bo'], setup, { starts: false });
  return guestTop10(room, room.seats[seat], tableOf(...names)).rows;
}

test('a class’s room names only those who are in it, and gives figures only to their owner', () => {
  expect(seenBy(0, { classId: '7a' }, 'Absent', 'Bo', 'Ann')).toEqual([
    { rank: 1, name: null, result: 20 },
    { rank: 2, name: 'Bo', result: 19 },
    { rank: 3, name: 'Ann', result: 18, figures: FIGURES },
  ]);
});

test('typing a pupil’s name on another device doesn’t give their figures', () => {
  expect(seenBy(1, { classId: '7a' }, 'Bo')).toEqual([{ rank: 1, name: 'Bo', result: 20 }]);
});

test('a family’s room keeps its names', () => {
  expect(seenBy(1, {}, 'Gran')).toEqual([{ rank: 1, name: 'Gran', result: 20 }]);
});

test('a pupil below the top five sees those, and their own row', () => {
  const rows = seenBy(0, { classId: '7a', projector: true }, ...'CDEFGHIJKLM', 'Ann');
  expect(rows.map(({ rank }) => rank)).toEqual([1, 2, 3, 4, 5, 12]);
});
