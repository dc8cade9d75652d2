import { expect, test } from 'vitest';
import { seededRandom } from '../../core/random.ts';
import { balanced, drawnAtRandom, pickSomeone, resized, withEveryone } from './teams.ts';

const idsUpTo = (count) => Array.from({ length: count }, (_, place) => `p${place}`);
const spread = (numbers) => Math.max(...numbers) - Math.min(...numbers);

test('a draw has each pupil once, and today’s teams differ by one at most', () => {
  const random = seededRandom(1);
  for (let run = 0; run < 200; run++) {
    const ids = idsUpTo(8 + Math.floor(random() * 40));
    const teams = resized([], 2 + (run % 7));
    const absent = ids.filter(() => random() < 0.2);
    const pupils = ids.map((id) => ({ id, strength: random() < 0.2 ? undefined : random() }));
    for (const drawn of [
      drawnAtRandom(teams, ids, absent, random),
      balanced(teams, pupils, absent, random),
    ]) {
      expect(drawn.flatMap(({ members }) => members).sort()).toEqual([...ids].sort());
      const sizes = drawn.map(({ members }) => members.filter((id) => !absent.includes(id)).length);
      expect(spread(sizes)).toBeLessThanOrEqual(1);
    }
  }
});

test('balanced teams’ means are several times closer than random teams’', () => {
  const random = seededRandom(2);
  let [even, chance] = [0, 0];
  for (let run = 0; run < 50; run++) {
    const pupils = idsUpTo(45).map((id) => ({ id, strength: random() }));
    const strengthOf = (id) => pupils.find((pupil) => pupil.id === id).strength;
    const gap = (teams) =>
      spread(
        teams.map(
          ({ members }) => members.reduce((sum, id) => sum + strengthOf(id), 0) / members.length,
        ),
      );
    even += gap(balanced(resized([], 8), pupils, [], random));
    chance += gap(drawnAtRandom(resized([], 8), idsUpTo(45), [], random));
  }
  expect(even).toBeLessThan(chance / 4);
});

test('a newcomer joins the smallest team, and one who has left is in none', () => {
  const teams = [
    { name: 'Owls', members: ['a', 'b'] },
    { name: '', members: ['c', 'gone'] },
  ];
  expect(withEveryone(teams, ['a', 'b', 'c', 'new'])).toEqual([
    { name: 'Owls', members: ['a', 'b'] },
    { name: '', members: ['c', 'new'] },
  ]);
});

test('nobody is picked twice until all have been, nor twice running', () => {
  const [random, among, picks] = [seededRandom(3), idsUpTo(5), []];
  let drawn = [];
  for (let pick = 0; pick < 100; pick++)
    picks.push((drawn = pickSomeone(among, drawn, random)).at(-1));
  for (let start = 0; start < 100; start += 5)
    expect(picks.slice(start, start + 5).sort()).toEqual(among);
  expect(picks.filter((id, place) => id === picks[place - 1])).toEqual([]);
});
