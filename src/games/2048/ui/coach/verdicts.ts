import { fingerprint } from '../../../../core/random.ts';
import { nextStamp } from '../../../../core/record.ts';
import type { Records } from '../../../../storage/folder.ts';
import type { SavedGame } from '../../store/records.ts';
import { verdicts, type Verdict } from '../../store/study.ts';
import { COACH_REVISION } from './coach-file.svelte.ts';
import type { CoachLink } from './coach-link.ts';

const LATEST_GAMES = 20;
/** A game that was put aside sooner says little. */
const FEWEST_MOVES = 50;

/** The coach's verdicts on the latest of these games, oldest first. It reviews any that it hasn't yet. */
export async function verdictsOn(
  all: readonly [id: string, game: SavedGame][],
  { records, coach }: { records: Records; coach: CoachLink },
  onprogress: (share: number) => void,
): Promise<(Verdict & { game: SavedGame })[]> {
  const games = all
    .filter(([, { size, over, moves }]) => size === 4 && (over || moves >= FEWEST_MOVES))
    .sort(([, a], [, b]) => a.savedAt - b.savedAt)
    .slice(-LATEST_GAMES);
  const found = [];
  for (const [id, game] of games) {
    const { size, rules, seed } = game;
    const letters = game.letters.slice(0, game.moves);
    const of = fingerprint(COACH_REVISION + letters);
    let verdict = await records.read(verdicts, id);
    if (verdict?.of !== of) {
      onprogress(found.length / games.length);
      const { accuracy, mistakes } = await (
        await coach.reach()
      ).review({ size, rules, seed }, letters);
      const kept = mistakes.map(({ board, played, cost }) => ({ board, played, cost }));
      verdict = { savedAt: nextStamp(verdict, Date.now()), of, accuracy, mistakes: kept };
      void records.save(verdicts, id, verdict);
    }
    found.push({ ...verdict, game });
  }
  return found;
}
