import { shuffled, type Random } from '../../../../core/random.ts';
import { difficulty } from '../solver/difficulty.ts';
import { isAtLevel } from '../solver/levels.ts';
import { candidatesFor } from './deal.ts';
import { RATED_LEVELS, type Level } from './level-names.ts';
import type { CardRange } from './settings.ts';

export interface PaperChoices {
  level: Level | 'rising';
  highest: CardRange;
  count: number;
  versions: 1 | 2;
}

/** A hand comes again only once the level has no other. It rates no more than it needs. */
function draw(level: Level, highest: CardRange, count: number, random: Random): number[][] {
  const found: number[][] = [];
  for (const cards of shuffled(candidatesFor(level, highest), random))
    if (found.length < count && isAtLevel(cards, level)) found.push(cards);
  return Array.from({ length: count }, (_, place) => found[place % found.length] ?? []);
}

/** Neighbours in difficulty are parted, and the harder goes to the version that is easier so far. */
function parted(hands: readonly number[][]): number[][][] {
  const rated = hands
    .map((cards) => ({ cards, rating: difficulty(cards) }))
    .sort((a, b) => b.rating - a.rating);
  const versions = [0, 1].map(() => ({ hands: [] as number[][], total: 0 }));
  const pairs = rated.flatMap((harder, place) => {
    const easier = rated[place + 1];
    return place % 2 === 0 && easier ? [[harder, easier] as const] : [];
  });
  const gap = ([a, b]: (typeof pairs)[number]): number => a.rating - b.rating;
  for (const pair of pairs.sort((a, b) => gap(b) - gap(a)))
    [...versions]
      .sort((a, b) => a.total - b.total)
      .forEach((version, place) => {
        const { cards, rating } = pair[place] ?? pair[0];
        version.hands.push(cards);
        version.total += rating;
      });
  return versions.map((version) => version.hands);
}

/** The hands of each version. Every one has a solution. */
export function dealPaper(
  { level, highest, count, versions }: PaperChoices,
  random: Random,
): number[][][] {
  const levels = level === 'rising' ? RATED_LEVELS : [level];
  const endOf = (part: number): number => Math.round((part * count) / levels.length);
  const parts = levels.map((each, part) => {
    const hands = draw(each, highest, versions * (endOf(part + 1) - endOf(part)), random);
    return versions === 2 ? parted(hands) : [hands];
  });
  return Array.from({ length: versions }, (_, version) =>
    parts
      .flatMap((part) => shuffled(part[version] ?? [], random))
      .map((cards) => shuffled(cards, random)),
  );
}
