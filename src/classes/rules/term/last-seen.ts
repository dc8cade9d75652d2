import type { Player } from '../../../matches/rules/player.ts';
import type { ClassFacts } from './activities.ts';

/** When any of these last played or handed in, in any term. */
export function lastSeen({ matches, homework }: ClassFacts, players: readonly Player[]): number {
  const signatures = new Set(players.map(({ signature }) => signature));
  const isTheirs = ({ signature }: Player): boolean => signatures.has(signature);
  const match = [...matches].reverse().find((each) => each.players.some(isTheirs));
  return homework.handIns.reduce(
    (latest, { at, player }) => (isTheirs(player) ? Math.max(latest, at) : latest),
    match?.at ?? 0,
  );
}
