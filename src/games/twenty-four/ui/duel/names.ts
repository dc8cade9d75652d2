import { getContext, setContext } from 'svelte';
import { usePlayers } from '../../../../players/players.svelte.ts';
import { bySide, type Pair } from '../../rules/duel/players.ts';
import { t } from '../../words/duel/index.ts';

type Names = (pair: Pair<{ id: string }>) => Pair<string>;

const NAMES = Symbol('names');

/** For a duel between two who are not this device's players. */
export function provideNames(names: Names): void {
  setContext(NAMES, names);
}

/** What two players are called now. Get it while a component starts. */
export function useNames(): Names {
  const players = usePlayers();
  const own: Names = (pair) =>
    bySide((side) => {
      const player = players.find(pair[side].id);
      return player ? players.labelOf(player) : t.duel.player(side + 1);
    });
  return getContext<Names | undefined>(NAMES) ?? own;
}
