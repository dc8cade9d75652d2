import { usePlayers } from '../../../../players/players.svelte.ts';
import { bySide, type Pair } from '../../rules/duel/players.ts';
import { t } from '../../words/duel/index.ts';

/** What two players are called now. Get it while a component starts. */
export function useNames(): (pair: Pair<{ id: string }>) => Pair<string> {
  const players = usePlayers();
  return (pair) =>
    bySide((side) => {
      const player = players.find(pair[side].id);
      return player ? players.labelOf(player) : t.duel.player(side + 1);
    });
}
