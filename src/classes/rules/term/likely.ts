import { nameKey } from '../../../core/players/names.ts';
import type { Person } from '../../../matches/rules/player.ts';
import type { Stranger } from '../pupils/people.ts';

const MOST = 3;
const HAN = /\p{Script=Han}/u;

/** Without accents, digits or signs, which children leave out or add. */
function wordsIn(name: string): string[] {
  const bare = nameKey(name).normalize('NFD').replace(/\p{M}/gu, '');
  return bare.match(/\p{L}+/gu) ?? [];
}

/** Whether one letter was added, dropped or mistyped, or two changed places. */
function isSlip(a: string, b: string): boolean {
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  const [one, other] = [a.slice(same), b.slice(same)];
  return (
    one.slice(1) === other.slice(1) ||
    one.slice(1) === other ||
    one === other.slice(1) ||
    one === other.charAt(1) + other.charAt(0) + other.slice(2)
  );
}

/** 0 for no likeness. */
function likeness(typed: readonly string[], listed: readonly string[]): number {
  const [one, other] = [typed.join(''), listed.join('')];
  if (!one || !other) return 0;
  if (one === other || typed.every((word) => listed.includes(word))) return 4;
  if (HAN.test(one)) {
    // A given name comes last, and is often typed alone.
    if (other.includes(one) || one.includes(other)) return 3;
    return one.length > 2 && isSlip(one, other) ? 1 : 0;
  }
  if (one.length > 1 && (other.startsWith(one) || one.startsWith(other))) return 3;
  if (one.length > 1 && one === listed.map((word) => word.charAt(0)).join('')) return 2;
  const isNear = (word: string, part: string): boolean =>
    Math.min(word.length, part.length) > 2 &&
    (part.startsWith(word) || word.startsWith(part) || isSlip(word, part));
  if (typed.some((word) => word.length > 1 && listed.includes(word))) return 2;
  return typed.some((word) => listed.some((part) => isNear(word, part))) ? 1 : 0;
}

/** The ids of the pupils whom a stranger is most likely to be, likeliest first. */
export function likelyPupils({ name, among }: Stranger, pupils: Iterable<Person>): string[] {
  if (among.length > 0) return among;
  const typed = wordsIn(name);
  const scored = [...pupils]
    .map((pupil) => ({ id: pupil.id, score: likeness(typed, wordsIn(pupil.name)) }))
    .sort((a, b) => b.score - a.score);
  const least = Math.max(1, (scored[0]?.score ?? 0) - 1);
  return scored.flatMap(({ id, score }) => (score >= least ? id : [])).slice(0, MOST);
}
