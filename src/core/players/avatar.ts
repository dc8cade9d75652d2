import { seedFromText } from '../random.ts';
import { characters, nameKey } from './names.ts';

/** White reads on each, and each stands out on felt. Neighbours are far apart in hue. */
const COLOURS = [
  '#b42d43',
  '#2563b8',
  '#c4501b',
  '#6c2a7c',
  '#4a7a12',
  '#c02b8a',
  '#3f3288',
  '#8a5a1c',
] as const;

export function teamColour(team: number): string {
  return COLOURS[team % COLOURS.length] ?? COLOURS[0];
}

function favourite(name: string): number {
  return seedFromText(nameKey(name)) % COLOURS.length;
}

/**
 * A name's own colour, or the next free one if someone before it in `company` has that. So a
 * newcomer changes nobody's colour, and eight players all differ.
 */
export function colourOf(name: string, company: readonly string[] = []): string {
  const taken = new Set<number>();
  const freeFor = (player: string): number => {
    if (taken.size === COLOURS.length) taken.clear();
    let index = favourite(player);
    while (taken.has(index)) index = (index + 1) % COLOURS.length;
    return index;
  };
  for (const earlier of company.slice(0, Math.max(0, company.indexOf(name))))
    taken.add(freeFor(earlier));
  return COLOURS[freeFor(name)] ?? COLOURS[0];
}

/** The first letter, digit or emoji, whole. */
export function initialOf(name: string): string {
  const all = characters(name);
  const first = all.find((each) => /[\p{L}\p{N}\p{So}]/u.test(each)) ?? all[0] ?? '';
  const capital = first.toUpperCase();
  // The capital of ß is two letters.
  return capital.length === first.length ? capital : first;
}
