import fc from 'fast-check';
import { encode } from 'uqr';
import { describe, expect, test } from 'vitest';
import { handInFor } from '../../../../tests/support/homework.ts';
import { pack } from '../../../core/packing.ts';
import { MAX_NAME_UNITS, parseName } from '../../../core/players/names.ts';
import { seededRandom } from '../../../core/random.ts';
import { judge } from '../../../games/twenty-four/rules/answer/judge.ts';
import { parseExpression } from '../../../games/twenty-four/rules/answer/parse.ts';
import { expressionText } from '../../../games/twenty-four/rules/arithmetic/expression.ts';
import { withoutNegation } from '../../../games/twenty-four/rules/arithmetic/negation.ts';
import { LEVELS } from '../../../games/twenty-four/rules/hands/level-names.ts';
import { isAtLevel } from '../../../games/twenty-four/rules/solver/levels.ts';
import { solve } from '../../../games/twenty-four/rules/solver/solve.ts';
import { modeOf, newAttempt } from './attempt.ts';
import { findHandIns, handInHash, handInPayload, parseHandIn } from './hand-in-link.ts';
import { missedMost } from './missed.ts';
import { homeworkHash, parseTaskLink, taskPayload } from './task-link.ts';
import { handsOf, makeTask, MAX_HANDS, SOURCES } from './task.ts';
import { toDoAmong } from './to-do.ts';
import { releasedPlayerId } from '../../../upgrades/identity.ts';
import { upgradeHandIn } from '../../../upgrades/links.ts';

const SITE = 'https://a-school-with-a-long-name.github.io/mathematics/twofour/';
const CUT_OFF = { problem: 'cut-off' };

const taskOf = (order, className = '7A') =>
  makeTask(
    'named:7a',
    className,
    { source: 'easy', count: 10, hands: [], due: null, ...order },
    seededRandom(1),
  );
const task = taskOf();
const payload = handInPayload(handInFor(task, 'Amy'));
const carried = (answer) => {
  const claims = [{ answer, timeMs: 0, hinted: false }];
  return parseHandIn(handInPayload(handInFor(task, 'Amy', { solved: 0, claims }))).claims[0];
};

describe('a homework link', () => {
  test.each(SOURCES)('gives back the task, in letters and figures: %s', (source) => {
    const hands = [
      [13, 1, 1, 1],
      [8, 3, 1],
    ];
    const link = {
      task: taskOf({ source, count: 3, hands, due: '2027-02-28' }, '三年二班 🎈'),
      teacherHost: 'localhost:51000',
    };
    expect(taskPayload(link)).toMatch(/^[0-9A-Za-z]+$/);
    expect(parseTaskLink(taskPayload(link))).toEqual(link);
  });

  test('never sends hand-ins to another site', () => {
    const link = taskPayload({ task, teacherHost: 'localhost.example.test' });
    expect(parseTaskLink(link).teacherHost).toBe('');
  });

  test('has different hands at each level, and at its longest makes a QR code that scans', () => {
    const longest = taskOf({ source: 'own-levels', count: MAX_HANDS }, '班'.repeat(40));
    for (const level of LEVELS) {
      const hands = handsOf(longest, level);
      expect(hands.filter((cards) => isAtLevel(cards, level))).toHaveLength(MAX_HANDS);
    }
    const version = (each) =>
      encode(SITE + homeworkHash(taskPayload({ task: each, teacherHost: '' }))).version;
    expect(version(task)).toBeLessThanOrEqual(7);
    expect(version(longest)).toBeLessThanOrEqual(18);
  });

  test('takes the hands that were missed most, but none that has no solution', () => {
    const hands = [
      { key: '1-2-3-4', played: 9, solved: 9 },
      { key: '1-1-1-1', played: 9, solved: 0 },
      { key: '2-3-4-6', played: 1, solved: 0 },
      { key: '3-3-8-8', played: 9, solved: 2 },
    ];
    expect(missedMost(hands).map((cards) => cards.join(''))).toEqual(['3388', '2346']);
  });
});

describe('a hand-in link', () => {
  test('gives back who, when and how long', () => {
    const names = fc
      .string({ unit: 'grapheme', maxLength: 16 })
      .map((text) => parseName(text).name);
    const moments = fc.record({
      at: fc.nat(2 ** 31 - 1).map((seconds) => seconds * 1000),
      zone: fc.integer({ min: -720, max: 840 }),
    });
    const claims = fc.array(
      fc.option(
        fc.record({
          answer: fc.constantFrom(null, '(8÷(3−(8÷3)))'),
          timeMs: fc.nat(36_000).map((tenths) => tenths * 100),
          hinted: fc.boolean(),
        }),
      ),
      { maxLength: MAX_HANDS },
    );
    const level = fc.constantFrom(...LEVELS);
    fc.assert(
      fc.property(
        fc.record({ name: names.filter(Boolean), finished: moments, claims, level }),
        (more) => {
          const handIn = { ...handInFor(task, 'Amy', { solved: 0, player: 'k3' }), ...more };
          expect(parseHandIn(handInPayload(handIn))).toEqual(handIn);
        },
      ),
    );
  });

  test('keeps the cards and the value of any positive sum, once its leading minus signs are worked in', () => {
    const card = fc.integer({ min: 1, max: 13 }).map(String);
    const signed = (part) =>
      fc
        .tuple(part, fc.nat(2))
        .map(([text, count]) => '(−'.repeat(count) + text + ')'.repeat(count));
    const step = (left, right) =>
      fc
        .tuple(signed(left), fc.constantFrom(...'+−×÷'), signed(right))
        .map((parts) => `(${parts.join('')})`);
    const pair = step(card, card);
    const sums = fc.oneof(
      step(pair, pair),
      step(step(pair, card), card),
      step(card, step(card, pair)),
    );
    const size = ({ expression: { value } }) => value.top / value.bottom;
    const cards = ({ numbers }) => numbers.map(({ value }) => value.top).sort();
    fc.assert(
      fc.property(signed(sums), (sum) => {
        const before = parseExpression(sum, []);
        fc.pre(before.expression?.value.top > 0);
        const after = parseExpression(
          carried(expressionText(withoutNegation(before.expression))).answer,
          [],
        );
        expect([size(after), cards(after)]).toEqual([size(before), cards(before)]);
      }),
      { numRuns: 1_000 },
    );
    expect(judge([3, 2, 10, 1], carried('−3 × (2 − 10) × 1').answer).kind).toBe('correct');
  });

  test('carries the answers of every deck, and a homework link their hands and targets', () => {
    const hands = [
      [-3, -8, 1, 1],
      ['1/2', 12, 3, 3],
      ['0.25', 96, 1],
      [1, 2, 3, 4, '=10'],
      [1, 2, '1/2', 6],
      [18, 6, 20, 20],
    ];
    const own = makeTask(
      'c',
      '7A',
      { source: 'list', count: 6, hands, due: null },
      seededRandom(1),
    );
    expect(parseTaskLink(taskPayload({ task: own, teacherHost: '' })).task).toEqual(own);
    for (const cards of hands)
      for (const way of solve(cards))
        expect(judge(cards, carried(way).answer).kind, way).toBe('correct');
  });

  test('is under 1,000 characters with the longest name, answers and times', () => {
    const name = '👩🏽‍❤️‍👨🏿'.repeat(16);
    expect([parseName(name).name, name.length]).toEqual([name, MAX_NAME_UNITS]);
    const typed = `${'−('.repeat(50)}13 ÷ 13${')'.repeat(50)} × (13 + 11)`;
    const fresh = newAttempt('', name, 'easy', 0);
    const hand = {
      cards: [13, 13, 13, 11],
      progress: [typed],
      hints: 0,
      outcome: { verdict: 'correct', timeMs: 1 },
    };
    const [{ answer }] = modeOf(task, fresh, () => 0).count(fresh, hand, 0).results;
    const claims = Array(MAX_HANDS).fill({ answer, timeMs: 1e9, hinted: true });
    const longest = handInPayload(handInFor(task, name, { claims }));
    expect(judge([13, 13, 13, 11], parseHandIn(longest).claims.at(-1).answer).kind).toBe('correct');
    expect((SITE + handInHash(longest)).length).toBeLessThan(1_000);
  });

  test('that is cut anywhere, or has any character changed, is refused', () => {
    for (let place = 0; place < payload.length; place++) {
      const [start, end] = [payload.slice(0, place), payload.slice(place + 1)];
      expect(parseHandIn(start)).toEqual(CUT_OFF);
      expect(parseHandIn(start + (payload[place] === 'z' ? 'y' : 'z') + end)).toEqual(CUT_OFF);
    }
    expect(parseTaskLink(payload)).toEqual(CUT_OFF);
  });

  test('is found in a chat, whatever is stuck to it or breaks it', () => {
    const link = SITE + handInHash(payload);
    const chat = [
      `[26/12, 19:02] Amy: ${link}.`,
      `小明妈妈 19:03\r\n老师好，作业：${link}。谢谢！`,
      `${link}${link}19:04 see https://example.test/#/join/123`,
      `> ${link.slice(0, 100)}\n> ${link.slice(100)}`,
      `https://safe.example.test/?url=${encodeURIComponent(link)}&data=1`,
      `${link.slice(0, -20)}… Read more`,
    ].join('\n');
    expect(
      findHandIns(chat).map((found) => {
        const { name, problem } = parseHandIn(found.payload);
        return `${found.line} ${name ?? problem}`;
      }),
    ).toEqual(['1 Amy', '3 Amy', '4 Amy', '4 Amy', '5 Amy', '7 Amy', '8 cut-off']);
  });
});

test('a later release’s link is told from a damaged one', () => {
  expect(parseHandIn(pack('hand-in', [[7, 9]], 3))).toEqual({ problem: 'later-release' });
  expect(parseTaskLink(pack('homework', [[7, 9]], 3))).toEqual({ problem: 'later-release' });
});

test('nonsense with a good checksum never throws', () => {
  const digits = fc.array(
    fc.nat(255).map((byte) => [byte, 256]),
    { maxLength: 300, size: 'max' },
  );
  fc.assert(
    fc.property(digits, (nonsense) => {
      parseHandIn(pack('hand-in', nonsense));
      parseTaskLink(pack('homework', nonsense));
    }),
  );
});

// Links live on in chats, so these never change.
test('the first release’s links read as they did', () => {
  const { task: first } = parseTaskLink('10d2YQxEzaKQTwYnC9jicy15gLTcnms4nT3wXYWhUW3FFriH');
  expect(first).toMatchObject({ className: '7A', due: '2027-01-08', source: 'own-levels' });
  expect(
    first.deals.map((deal) => Object.fromEntries(deal.map(({ level, cards }) => [level, cards]))),
  ).toEqual([
    {
      adding: [2, 6, 7, 9],
      starter: [10, 9, 5],
      easy: [8, 4, 8, 1],
      medium: [7, 1, 6, 4],
      hard: [6, 3, 3, 7],
      expert: [4, 9, 1, 5],
    },
  ]);
  expect(
    parseHandIn(upgradeHandIn('10p2rcRrWghY83uPm1fr05Ajnz7wQIIV82NVWU1gD9uRUVQ35QQ4Ku2E1YLn')),
  ).toEqual({
    homework: '0o3ma06bsm2wr3c',
    attempt: '00qahjxe',
    name: '小明',
    player: releasedPlayerId('01qrpow5', '小明'),
    device: '01qrpow5',
    level: 'expert',
    finished: { at: 1799000000000, zone: 480 },
    claims: [{ answer: '(((4−1)×5)+9)', timeMs: 12300, hinted: false }],
  });
});

test('Home offers unfinished homework for three weeks, and finished work until it is sent', () => {
  const DAY = 86_400_000;
  const link = taskPayload({ task, teacherHost: '' });
  const begun = (day, more) => ({ ...newAttempt(link, 'Amy', 'easy', day * DAY), ...more });
  const finished = { at: DAY, zone: 0 };
  const attempts = [
    ['latest', begun(29)],
    ['cut off', begun(28, { link: link.slice(0, 20) })],
    ['sent', begun(28, { finished, standing: 'sent' })],
    ['earlier', begun(10)],
    ['given up', begun(9)],
    ['unsent', begun(1, { finished })],
  ].map(([id, attempt]) => ({ id, attempt, player: 'amy' }));
  expect(toDoAmong(attempts, 30 * DAY)).toMatchObject([
    { id: 'latest', task, step: 'finish' },
    { id: 'earlier', task, step: 'finish' },
    { id: 'unsent', task, step: 'send' },
  ]);
});
