import js from '@eslint/js';
import compat from 'eslint-plugin-compat';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import { readdirSync } from 'node:fs';
import ts from 'typescript-eslint';

// Imports run one way. Each folder lists the others that it may reach.
const base = ['core', 'i18n'];
const plumbing = [...base, 'net', 'storage', 'ui'];
const services = [...plumbing, 'tables', 'players'];
const mayImport = {
  core: [],
  i18n: ['core'],
  net: base,
  storage: base,
  ui: base,
  tables: plumbing,
  players: plumbing,
  games: services,
  matches: [...services, 'games'],
  room: [...services, 'games', 'matches'],
  contests: [...services, 'games', 'matches', 'room'],
  classes: [...services, 'games', 'matches', 'room', 'contests'],
  upgrades: [...services, 'matches', 'classes'],
  app: [...services, 'games', 'matches', 'room', 'contests', 'classes', 'upgrades'],
  server: ['core'],
};
const soleImporter = { peerjs: 'net', idb: 'storage' };

function boundary(folder, { files = `src/${folder}/**`, also = [] } = {}) {
  const barred = Object.keys(mayImport).filter(
    (other) => other !== folder && !mayImport[folder].includes(other),
  );
  const patterns = [
    { regex: `^(\\.\\./)+(${barred.join('|') || 'server'})/`, message: 'Imports run one way.' },
    ...Object.entries(soleImporter)
      .filter(([, owner]) => owner !== folder)
      .map(([name, owner]) => ({ regex: `^${name}$`, message: `Only src/${owner} imports it.` })),
    ...also,
  ];
  return {
    files: [files],
    ignores: ['**/*.test.ts'],
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
}

const noGame = (regex) => ({ regex, message: 'Reach games through the registry.' });
const games = readdirSync('src/games').filter((name) => !name.includes('.'));
const annotated = ['error', { allowExpressions: true }];

export default ts.config(
  { ignores: ['dist', 'build', 'test-results'] },
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  {
    files: ['src/**/*.ts', 'src/**/*.svelte'],
    ignores: ['**/*.test.ts', '**/{en,zh-Hans,zh-Hant}.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': annotated,
      'no-eval': 'error',
      '@typescript-eslint/no-non-null-assertion': 'error',
      'no-restricted-syntax': [
        'error',
        ...[
          'CatchClause[param=null]',
          'CallExpression[callee.property.name="catch"] > :function[params.length=0]',
          'CallExpression[callee.property.name="then"] > :function:nth-child(2)[params.length=0]',
        ].map((selector) => ({ selector, message: 'Handle the failure by name, or report it.' })),
        {
          selector: 'ExportNamedDeclaration > VariableDeclaration[kind="let"]',
          message: 'The build copies what the shell exports, so an export must not change.',
        },
      ],
    },
  },
  {
    ...compat.configs['flat/recommended'],
    files: ['src/**/*.ts', 'src/**/*.svelte'],
    ignores: ['**/*.test.ts', 'src/server/**', 'src/tooling/**'],
    settings: {
      lintAllEsApis: true,
      ignoreConditionalChecks: true,
      // The app checks for each of these, and does without.
      polyfills: [
        'Intl.Segmenter',
        'navigator.wakeLock',
        'navigator.userActivation',
        'navigator.vibrate',
      ],
    },
  },
  // These two hot loops read arrays at places that their own arithmetic keeps in range.
  {
    files: ['**/coach/{expectimax,halves,patterns,weights,learner}.ts', '**/solver/search.ts'],
    rules: { '@typescript-eslint/no-non-null-assertion': 'off' },
  },
  {
    files: ['src/core/**', 'src/**/rules/**', 'src/games/*/coach/**'],
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Pass randomness in.' },
        { object: 'Date', property: 'now', message: 'Pass the time in.' },
      ],
    },
  },
  ...Object.keys(mayImport).map((folder) => boundary(folder)),
  ...['matches', 'room', 'app'].map((folder) =>
    boundary(folder, { also: [noGame('/games/[^/]+/')] }),
  ),
  ...games.map((game) =>
    boundary('games', {
      files: `src/games/${game}/**`,
      also: games.filter((other) => other !== game).map((other) => noGame(`/${other}/`)),
    }),
  ),
);
