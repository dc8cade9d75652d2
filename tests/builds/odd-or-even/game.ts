import * as v from 'valibot';
import Deal from './Deal.svelte';
import { text } from './words.ts';

export const rules = {
  id: 'parity',
  schemas: {
    settings: v.null(),
    deal: v.number(),
    progress: v.string(),
    action: v.picklist(['odd', 'even']),
    live: v.null(),
    reveal: v.number(),
  },
  defaults: null,
  publicSettings: () => null,
  plan: () => ({
    rounds: 2,
    limitMs: null,
    leadInMs: 0,
    batchMs: 0,
    continuous: false,
    fixedLength: false,
  }),
  deal: (_, earlier) => 7 + earlier.length,
  begin: () => '',
  act(_, number, __, guess) {
    const isRight = guess === ['even', 'odd'][number % 2];
    return {
      progress: guess,
      result: { verdict: isRight ? 'correct' : 'wrong', points: isRight ? 5 : 0 },
    };
  },
  timeUp: () => ({ verdict: 'timeout', points: 0 }),
  live: () => null,
  reveal: (number) => number % 2,
  ranking: () => ({ id: 'parity', by: 'total' }),
};

export const screens = {
  title: () => text.parity.title,
  summary: () => text.parity.title,
  rankings: () => [{ ...rules.ranking(), title: text.parity.title }],
  roundWords: () => ({ end: 'Stop guessing', tooLate: 'Too late' }),
  status: ({ outcome }) => ({ ...outcome, detail: '' }),
  Play: Deal,
  Reveal: Deal,
};
export const hostScreens = { Projector: Deal, Wall: Deal };

const guesses = ({ entrants, rounds }) =>
  entrants.map(({ id, name }) => [
    name,
    ...rounds.map(({ turns }) => turns.find(({ entrant }) => entrant === id).progress),
  ]);
const columns = ({ rounds }) => ['Guesser', ...rounds.map(({ deal }) => `Number ${deal}`)];

export const report = {
  tables: (results) => [{ title: 'Guesses', columns: columns(results), rows: guesses(results) }],
  csv: (results) => [columns(results), ...guesses(results)],
};

export const visits = {
  name: 'parity-visits',
  category: 'visits',
  schema: v.number(),
  merge: Math.max,
};
export const records = {
  kinds: [visits],
  settings: [],
  categories: () => ({ visits: { title: text.parity.visits } }),
};
