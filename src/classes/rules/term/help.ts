import { MISS, type PupilHand } from './recent.ts';

export const LATEST_HANDS = 30;
export const FEWEST_HANDS = 10;
const SHARE_OF_USUAL = 2 / 3;
/** Where everyone finds the hands hard, a hand or two must not single a pupil out. */
const LEAST_GAP = 0.2;

export function recentShare(own: readonly PupilHand[]): number | undefined {
  const latest = own.slice(-LATEST_HANDS);
  return own.length > 0
    ? latest.filter(({ time }) => time < MISS).length / latest.length
    : undefined;
}

/** For each pupil: whether they have lately solved far fewer of their hands than the middle pupil. */
export function needingHelp(pupilHands: readonly (readonly PupilHand[])[]): boolean[] {
  const shares = pupilHands.map((own) =>
    own.length < FEWEST_HANDS ? undefined : recentShare(own),
  );
  const known = shares.filter((share) => share !== undefined).sort((a, b) => a - b);
  const usual = ((known[(known.length - 1) >> 1] ?? 0) + (known[known.length >> 1] ?? 0)) / 2;
  const bar = Math.min(usual * SHARE_OF_USUAL, usual - LEAST_GAP);
  return shares.map((share) => share !== undefined && share < bar);
}
