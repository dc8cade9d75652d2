import { expect, test } from 'vitest';
import { games } from '../../../tests/support/matches.ts';
import { summarise, UNTIMED_MS } from '../../matches/rules/summary.ts';
import { pointsOf } from '../../matches/rules/teams.ts';
import { paperMatch, parseMark, readPaste } from './marks.ts';

const pupils = ['Amy Lee', 'Ben Okafor', '王芳'].map((name, place) => ({
  id: 'abc'[place],
  name,
  label: name,
}));

test.each([
  ['17', 17],
  [' １７ ', 17],
  ['17/20', 17],
  ['17分', 17],
  ['17.0', 17],
  ['0', 0],
  ['', null],
  ['-', null],
  ['Absent', null],
  ['缺考', null],
  ['21', 'range'],
  ['-1', 'range'],
  ['17,5', 'part'],
  ['17/25', 'other-total'],
  ['85%', 'unreadable'],
  ['l7', 'unreadable'],
])('out of 20, %j is %j', (text, mark) => expect(parseMark(text, 20)).toBe(mark));

test.each([
  '17\n\n9\n',
  '17\r\n\r\n9',
  'Score\n17\n\n9\n\n',
  '王芳\t9\nAmy Lee\t17\nBen Okafor\t',
  'Paper 3\nNo.;Name;Score\n1;AMY LEE;17\n\n2;Ben Okafor;\n3;王芳;9',
  'Lee,Amy,17\nOkafor,Ben,\n王,芳,9',
  'Amy Lee 17\nBen Okafor\n王芳9',
])('%j gives each pupil their own mark', (text) => {
  expect(readPaste(text, pupils, 0).marks).toEqual({ a: '17', b: '', c: '9' });
});

test('a paste that can’t be sure says why', () => {
  expect(readPaste('17\n9', pupils, 0).note).toEqual({ kind: 'in-order', lines: 2, cells: 3 });
  expect(readPaste('Amy Lee\t17\t12\n王芳\t9\t3', pupils, 0)).toEqual({
    marks: {},
    note: { kind: 'no-one-column' },
  });
  expect(readPaste('Amy Lee\t17\nAmy Lee\t12\nZed\t4\n王芳\t9', pupils, 0)).toEqual({
    marks: { c: '9' },
    note: { kind: 'by-name', unmatched: ['Amy Lee\t17', 'Amy Lee\t12', 'Zed\t4'] },
  });
});

const listOf = (some) => ({
  id: '7a',
  pupils: some,
  pupilOf: ({ name }) => pupils.find((pupil) => pupil.name === name),
});
const paper = { title: 'Friday', outOf: 20 };

test('a paper’s marks count as untimed hands, and on no TOP10', () => {
  const match = paperMatch(
    listOf(pupils),
    paper,
    new Map([
      ['a', 17],
      ['c', 0],
    ]),
    5,
  );
  const { ranking, times } = summarise(match, 'm', games);
  expect([ranking, times.length, times.filter((time) => time === UNTIMED_MS).length]).toEqual([
    null,
    40,
    17,
  ]);
});

test('changing marks keeps the date, and the mark of a pupil who has left', () => {
  const match = paperMatch(
    listOf(pupils),
    paper,
    new Map([
      ['a', 17],
      ['b', 3],
    ]),
    5,
  );
  const later = paperMatch(listOf(pupils.slice(1)), paper, new Map([['c', 8]]), 9, {
    id: 'm',
    match,
  });
  expect(later.at).toBe(5);
  expect(later.entrants.map(({ id, name }) => [name, pointsOf(id, later.rounds)])).toEqual([
    ['Amy Lee', 17],
    ['王芳', 8],
  ]);
});

test('a paste by name never turns what it can’t read into an absence', () => {
  const { marks } = readPaste('Amy Lee\tA\t17\nBen Okafor\tB\t1O\n王芳\tA\t85%', pupils, 0);
  expect(marks).toEqual({ a: '17', b: '1O', c: '85%' });
  expect(readPaste('17\tAmy Lee\n9\t王芳', pupils, 0).marks).toEqual({});
});
