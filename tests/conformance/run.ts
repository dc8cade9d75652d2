import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readRegister } from '../../src/classes/rules/index.ts';
import { isOver, slide } from '../../src/games/2048/rules/index.ts';
import { judge, parseHandList, solve } from '../../src/games/twenty-four/rules/index.ts';
import { needsFraction } from '../../src/games/twenty-four/rules/solver/levels.ts';

const numbers = (text) => text.split(/[ ,]/).map(Number);
const kindOf = ([cards, answer, kind]) => [judge(numbers(cards), answer).kind, kind];

/** Each gives what we find and what the row says. */
const CHECKS = {
  '24-hands.tsv': ([cards, count, fraction]) => [
    `${solve(numbers(cards)).length} ${Number(needsFraction(numbers(cards)))}`,
    `${count} ${fraction}`,
  ],
  '24-model-answers.tsv': kindOf,
  '24-typed-answers.tsv': kindOf,
  '2048-moves.tsv': ([before, direction, ...expected]) => {
    const { board, points, moved } = slide(numbers(before), direction);
    return [[board, points, +moved, +isOver(numbers(before))].join(' '), expected.join(' ')];
  },
};

const LISTS = '24-hand-lists.json';
const REGISTERS = 'registers.json';

const folder = process.argv[2] ?? '';
const missing = [...Object.keys(CHECKS), LISTS, REGISTERS].filter(
  (name) => !existsSync(join(folder, name)),
);
if (missing.length > 0) {
  console.error(`Usage: npm run conformance -- DIR\nDIR lacks ${missing.join(', ')}.`);
  process.exit(2);
}

/** `check` gives what we find and what is expected, and `show` names a row that fails. */
function compare(name, rows, check, show) {
  const failures = rows.flatMap((row) => {
    const [found, expected] = check(row);
    return found === expected ? [] : [`  ${show(row)}\n    found ${found}`];
  });
  console.log(
    [
      `${name}: ${rows.length - failures.length} of ${rows.length} rows agree`,
      ...failures.slice(0, 10),
    ].join('\n'),
  );
  if (failures.length > 0 || rows.length === 0) process.exitCode = 1;
}

const read = (name) => readFileSync(join(folder, name), 'utf8');

for (const [name, check] of Object.entries(CHECKS)) {
  const lines = read(name).split(/\r?\n/).slice(1).filter(Boolean);
  compare(name, lines, (line) => check(line.split('\t')), String);
}

compare(
  LISTS,
  JSON.parse(read(LISTS)),
  ({ text, hands, badLines = [] }) => {
    const rows = parseHandList(text);
    const found = [
      rows.filter(({ kind }) => kind === 'hand').map(({ cards }) => cards),
      rows.filter(({ kind }) => kind === 'bad').map(({ line }) => line),
    ];
    return [JSON.stringify(found), JSON.stringify([hands, badLines])];
  },
  JSON.stringify,
);

const registers = JSON.parse(read(REGISTERS)).map((row) => ({
  ...row,
  read: readRegister(row.text),
}));

/** The names that were read, with each right spelling as the first that the row gives. */
function spelt({ pupils, read }) {
  const spellings = pupils.map((pupil) => [pupil].flat());
  const found = read.pupils.map(
    (name) => spellings.find((each) => each.includes(name))?.[0] ?? name,
  );
  return [found.join(' | '), spellings.map(([first]) => first).join(' | ')];
}

// A register may be asked about, but what is ticked at first has to be right even then.
compare(REGISTERS, registers, spelt, ({ kind }) => kind);
console.log(`  ${registers.filter(({ read }) => read.asks).length} of them with a question`);
