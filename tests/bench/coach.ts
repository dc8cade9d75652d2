import { search } from '../../src/games/2048/coach/search.ts';
import { firstPosition, playInPlace } from '../../src/games/2048/rules/position.ts';
import { report, reportAtLeast } from './report.ts';

const TRIALS = [
  { budget: 70_000, games: 100, targets: { 2048: 98, 8192: 80, 16384: 0 } },
  { budget: 350_000, games: 30, targets: { 8192: 0, 16384: 74 } },
];
/** A game is stopped here, since no figure depends on what follows. */
const LAST_TILE = 16384;

for (const { budget, games, targets } of TRIALS) {
  const cpuBefore = process.cpuUsage();
  const tiles = [];
  let [slides, moves] = [0, 0];
  for (let seed = 1; seed <= games; seed++) {
    const start = { size: 4, rules: 'standard', seed };
    const position = firstPosition(start);
    while (!position.board.includes(LAST_TILE)) {
      const found = search(position.board, budget, 0.1);
      if (found.moves.length === 0) break;
      slides += found.slides;
      playInPlace(position, start, found.moves[0].direction);
    }
    moves += position.moves;
    tiles.push(Math.max(...position.board));
    process.stderr.write(`${tiles.at(-1)}${seed < games ? ' ' : '\n'}`);
  }
  for (const [tile, target] of Object.entries(targets)) {
    const share = (100 * tiles.filter((reached) => reached >= Number(tile)).length) / games;
    reportAtLeast(`Budget ${budget}, ${games} games, reached ${tile}`, share, '%', target);
  }
  const { user, system } = process.cpuUsage(cpuBefore);
  report(`Budget ${budget}, slides used a move`, slides / moves / 1000, 'thousand');
  report(`Budget ${budget}, slides a second of CPU`, slides / (user + system), 'million');
}
