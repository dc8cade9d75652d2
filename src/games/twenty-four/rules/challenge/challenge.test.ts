import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fingerprint, seededRandom } from '../../../../core/random.ts';
import { DECKS } from '../hands/decks.ts';
import { isSolvable } from '../solver/levels.ts';
import { codedChallenge, idOf, leadOf, rivalsOf, timesOf, withRivals } from './challenge.ts';
import { handsOf, KINDS, LENGTHS, makeCode, parseCode, USUAL_TERMS } from './code.ts';
import { challengePayload, parseChallengeLink } from './link.ts';

const terms = fc.record({
  level: fc.constantFrom(...KINDS),
  highest: fc.constantFrom(...DECKS),
  rounds: fc.constantFrom(...LENGTHS),
});
const codes = fc.tuple(terms, fc.nat()).map(([each, seed]) => makeCode(each, seededRandom(seed)));

test('a code is eight letters that give its terms back, however it is typed', () => {
  fc.assert(
    fc.property(terms, fc.nat(), (each, seed) => {
      const code = makeCode(each, seededRandom(seed));
      expect(code).toMatch(/^[2-9A-HJKMNP-Z]{8}$/);
      expect(parseCode(` ${code.slice(0, 4).toLowerCase()}-${code.slice(4)} `)).toMatchObject({
        ...each,
        code,
      });
    }),
  );
});

test('up to three wrong letters, a swap, or a letter more or less is always refused', () => {
  const slip = fc.tuple(fc.nat(7), fc.constantFrom(...'0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ'));
  fc.assert(
    fc.property(
      codes,
      fc.array(slip, { minLength: 1, maxLength: 3 }),
      fc.nat(6),
      (code, slips, at) => {
        const wrong = slips
          .reduce((letters, [place, letter]) => letters.with(place, letter), [...code])
          .join('');
        const swapped = code.slice(0, at) + code[at + 1] + code[at] + code.slice(at + 2);
        for (const typed of [wrong, swapped, code.slice(1), `${code}2`])
          if (typed !== code) expect(parseCode(typed)).toHaveProperty('problem');
      },
    ),
    { numRuns: 5_000 },
  );
  for (const typed of ['AAAAAAAA', '23456789', 'ABCDEFGH'])
    expect(parseCode(typed)).toEqual({ problem: 'mistyped' });
});

// Two phones may have different releases. If this fails, the change needs new places among the terms.
test('codes deal what they always have', () => {
  const random = seededRandom(1);
  const all = [
    ...KINDS.map((level) => ({ level, highest: 13 })),
    ...DECKS.map((highest) => ({ highest })),
  ];
  const dealt = all.map((each) =>
    handsOf(parseCode(makeCode({ ...USUAL_TERMS, ...each }, random))),
  );
  expect(dealt.flat().every(isSolvable)).toBe(true);
  expect(fingerprint(JSON.stringify(dealt))).toBe('8asc7m');
});

const finished = (run, go, timeMs) => ({
  ...run,
  go,
  played: run.hands.map((cards, at) => ({
    cards,
    mark: at === 0 ? 'missed' : 'solved',
    timeMs,
    answer: 'secret',
  })),
});

test('a link carries the hands and times there and back, and is refused if it is cut', () => {
  fc.assert(
    fc.property(codes, (code) => {
      const sender = finished(codedChallenge(parseCode(code)), 'sender', 12_340);
      const payload = challengePayload(sender);
      const { fresh, goes } = parseChallengeLink(payload);
      expect([idOf(fresh), fresh.limit, fresh.played]).toEqual([idOf(sender), sender.limit, []]);
      const friend = finished(withRivals(fresh, goes, 1), 'friend', 9_000);
      const back = withRivals(sender, parseChallengeLink(challengePayload(friend)).goes, 2);
      expect(rivalsOf(back)).toEqual([{ id: 'friend', times: timesOf(friend) }]);
      expect(rivalsOf(friend)[0].times.slice(0, 2)).toEqual([null, 12_300]);
      expect(withRivals(back, goes, 3)).toBe(back);
      expect(parseChallengeLink(payload.slice(0, -1))).toEqual({ problem: 'cut-off' });
    }),
    { numRuns: 20 },
  );
});

test('more hands solved wins, and then less time', () => {
  expect(
    [leadOf([9, 9], [1, null]), leadOf([9, null], [null, 1]), leadOf([5], [5])].map(Math.sign),
  ).toEqual([1, -1, 0]);
});
