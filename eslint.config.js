import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import ts from 'typescript-eslint';

// Imports run one way. Each folder lists the others that it may reach.
const base = ['core', 'i18n'];
const services = [...base, 'net', 'storage', 'ui'];
const mayImport = {
  core: [],
  i18n: ['core'],
  net: base,
  storage: base,
  ui: base,
  games: services,
  room: [...services, 'games'],
  app: [...services, 'games', 'room'],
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

const noGame = (name) => ({ regex: `/${name}/`, message: 'Reach games through the registry.' });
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
    ignores: ['**/*.test.ts', 'src/i18n/*/*.ts'],
    rules: { '@typescript-eslint/explicit-function-return-type': annotated, 'no-eval': 'error' },
  },
  {
    files: ['src/core/**', 'src/**/rules/**', 'src/**/coach/**'],
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Pass randomness in.' },
        { object: 'Date', property: 'now', message: 'Pass the time in.' },
      ],
    },
  },
  ...Object.keys(mayImport).map((folder) => boundary(folder)),
  boundary('room', { also: [noGame('(twenty-four|2048)')] }),
  boundary('games', { files: 'src/games/2048/**', also: [noGame('twenty-four')] }),
  boundary('games', { files: 'src/games/twenty-four/**', also: [noGame('2048')] }),
);
