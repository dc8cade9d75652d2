import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { makeCoach } from '../../src/games/2048/coach/index.ts';
import { firstPosition, playInPlace } from '../../src/games/2048/rules/position.ts';
import { COACH_FILE } from '../support/coach.ts';
import { report, reportAtLeast } from './report.ts';

/** Training has the seeds from 2³¹ up, and the search was tuned on those below this. */
const FIRST_SEED = 1_001;
const GAMES = Number(process.env.GAMES ?? 200);
const LAST_TILE = 32768;
/** The earlier coach is timed on one position in so many, since it would take an hour over them all. */
const TIMED_EVERY = 200;
const ITS_BUDGET = 70_000;

const coach = await makeCoach(COACH_FILE);
const earlier = await import(resolve(process.env.RELEASE_SOURCE, 'src/games/2048/coach/index.ts'));

function cpuMs(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

const tiles = [];
const [own, theirs] = [0, 1].map(() => ({ ms: 0, moves: 0 }));
for (let seed = FIRST_SEED; seed < FIRST_SEED + GAMES; seed++) {
  const start = { size: 4, rules: 'standard', seed };
  const position = firstPosition(start);
  const sample = [];
  own.ms += cpuMs(() => {
    for (
      let move;
      !position.board.includes(LAST_TILE) && (move = coach.bestMove(position.board));
    ) {
      if (position.moves % TIMED_EVERY === seed % TIMED_EVERY) sample.push([...position.board]);
      playInPlace(position, start, move);
    }
  });
  own.moves += position.moves;
  theirs.ms += cpuMs(() => sample.forEach((board) => earlier.bestMove(board, ITS_BUDGET)));
  theirs.moves += sample.length;
  tiles.push(Math.max(...position.board));
  process.stderr.write(`${tiles.at(-1)} `);
}
console.log();
for (const [tile, target] of [[2048], [8192], [16384, 85], [LAST_TILE]])
  reportAtLeast(
    `Of ${GAMES} games, reached ${tile}`,
    (100 * tiles.filter((each) => each >= tile).length) / GAMES,
    '%',
    target,
  );
report('CPU a move', (1000 * own.ms) / own.moves, 'µs');
report('  the earlier coach’s', (1000 * theirs.ms) / theirs.moves, 'µs');
report('  share of that', (100 * own.ms) / own.moves / (theirs.ms / theirs.moves), '%', 50);
report('coach.bin', statSync('public/coach.bin').size / 1000, 'KB', 4_500);
