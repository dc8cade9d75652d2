import { spawnSync } from 'node:child_process';

const QUICK = [
  'solver',
  '2048',
  'hint',
  'room',
  'race',
  'frames',
  'first-load',
  'arrival',
  'server',
  'career',
];
/** These play thousands of games, so they run only when asked for. */
const BENCHMARKS = [...QUICK, 'review', 'coach'];

/** These measure against something that is not part of the project, whose folder a variable names. */
const NEEDS = {
  2048: 'ORIGINAL_2048',
  'first-load': 'ORIGINAL_2048',
  frames: 'RELEASE',
  coach: 'RELEASE_SOURCE',
};

const wanted = process.argv.slice(2);
if (wanted.some((name) => !BENCHMARKS.includes(name))) {
  console.error(`Usage: npm run bench [-- ${BENCHMARKS.join(' | ')}]`);
  process.exit(2);
}
// A process each, so that none is measured with another's warm code or garbage.
for (const name of wanted.length > 0 ? wanted : QUICK) {
  if (NEEDS[name] && !process.env[NEEDS[name]]) {
    console.log(`Skipped ${name}, since ${NEEDS[name]} is not set.`);
    if (wanted.length > 0) process.exitCode = 1;
    continue;
  }
  const { status } = spawnSync(process.execPath, ['--import', 'tsx', `tests/bench/${name}.ts`], {
    stdio: 'inherit',
  });
  if (status !== 0) process.exitCode = 1;
}
