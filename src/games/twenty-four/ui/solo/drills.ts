import type { Records } from '../../../../storage/folder.ts';
import type { Played } from '../../rules/answer/played.ts';
import { handKey } from '../../rules/hands/hands.ts';
import { drillAfter, drills, type Drill } from '../../rules/solo/drill.ts';

/** Wherever a player has had a hand, this sees that it comes back if it was missed or slow. */
export async function noteForDrill(records: Records, played: Played, now: number): Promise<void> {
  const key = handKey(played.cards);
  const after = drillAfter(await records.read(drills, key), played, now);
  if (after) await records.save(drills, key, after);
}

export async function readDrills(records: Records): Promise<Drill[]> {
  return [...(await records.readAll(drills)).values()];
}
