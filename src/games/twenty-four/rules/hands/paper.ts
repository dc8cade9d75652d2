import { shuffled, type Random } from '../../../../core/random.ts';
import type { Cards } from '../arithmetic/cards.ts';
import { hardnessOf } from '../solver/levels.ts';
import { isOfKind, pileOf, type Kind } from './deal.ts';
import type { Deck } from './decks.ts';
import { handKey } from './hands.ts';
import { RATED_LEVELS } from './level-names.ts';

export interface PaperChoices {
  level: Kind | 'rising';
  highest: Deck;
  count: number;
  versions: 1 | 2;
}

/** A hand comes again only once the kind has no other. It rates no more than it needs. */
function draw(kind: Kind, deck: Deck, count: number, random: Random): Cards[] {
  const found = new Map<string, Cards>();
  for (const cards of pileOf(kind, deck, random))
    if (found.size < count && isOfKind(cards, kind)) found.set(handKey(cards), cards);
  const hands = [...found.values()];
  return Array.from({ length: count }, (_, place) => hands[place % hands.length] ?? []);
}

/** Neighbours in difficulty are parted, and the harder goes to the version that is easier so far. */
function parted(hands: readonly Cards[]): Cards[][] {
  const rated = hands
    .map((cards) => ({ cards, rating: hardnessOf(cards) }))
    .sort((a, b) => b.rating - a.rating);
  const versions = [0, 1].map(() => ({ hands: [] as Cards[], total: 0 }));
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
): Cards[][] {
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
