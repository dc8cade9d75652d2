export { difficulty } from './difficulty.ts';
export { judge } from './judge.ts';
export { solve } from './solve.ts';
