import { nameKey } from '../../../core/players/names.ts';
import type { Player } from '../../../matches/rules/player.ts';
import type { Pupil, Stranger } from '../pupils/people.ts';

const MOST = 3;
const HAN = /\p{Script=Han}/u;

/** Without accents, digits or signs, which children leave out or add. */
function wordsIn(name: string): string[] {
  return name.split(/\s/).flatMap((word) => nameKey(word).match(/\p{L}+/gu) ?? []);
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

/** The same player counts for most, then an old result's device, then a nickname. */
function kinship(player: Player, { results }: Pupil): number {
  const has = (isAlike: (other: Player) => unknown): boolean =>
    results.some((result) => isAlike(result.player));
  if (has(({ id }) => id === player.id)) return 10;
  if (player.oldMark && player.device && has(({ device }) => device === player.device)) return 6;
  return has(({ keys }) => keys[0] === player.keys[0]) ? 1 : 0;
}

/** The ids of the pupils to suggest for a stranger, likeliest first. Only the teacher decides. */
export function likelyPupils(
  { name, among, results }: Stranger,
  pupils: readonly Pupil[],
): string[] {
  const [typed, player] = [wordsIn(name), results[0]?.player];
  const scored = pupils
    .map((pupil) => ({
      id: pupil.id,
      named: among.includes(pupil.id) ? 4 : likeness(typed, wordsIn(pupil.name)),
      kin: player ? kinship(player, pupil) : 0,
    }))
    .sort((a, b) => b.named + b.kin - (a.named + a.kin));
  const least = Math.max(1, ...scored.map(({ named }) => named - 1));
  return scored.flatMap(({ id, named, kin }) => (kin || named >= least ? id : [])).slice(0, MOST);
}
