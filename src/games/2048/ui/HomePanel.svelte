<script lang="ts">
  import { countText } from '../../../i18n/format.ts';
  import { useOwnStorage } from '../../../players/players.svelte.ts';
  import GamePanel from '../../../ui/controls/GamePanel.svelte';
  import { live } from '../../../ui/live.svelte.ts';
  import { GameStore } from '../store/game-store.ts';
  import { timelineOf } from '../store/records.ts';
  import { t } from '../words/index.ts';
  import SmallBoard from './board/SmallBoard.svelte';

  const INVITING = [2, 0, 0, 0, 4, 8, 0, 2, 128, 64, 32, 16, 256, 512, 1024, 2048];
  const BLANK = INVITING.map(() => 0);

  const store = new GameStore(useOwnStorage());
  const position = live(store, async () => {
    const game = await store.ownGame();
    if (!game || game.moves === 0 || game.over) return null;
    return timelineOf(game).position;
  });

  const { note, board } = $derived.by(() => {
    // Until storage has answered, a space keeps the note's line.
    if (position.value === undefined) return { note: '\u00a0', board: BLANK };
    if (position.value === null) return { note: t.tiles.tagline, board: INVITING };
    const { score, board } = position.value;
    return { note: t.tiles.continueAt(countText(score)), board };
  });
</script>

<GamePanel href="#/2048" title="2048" {note}>
  <div><SmallBoard {board} /></div>
</GamePanel>

<style>
  div {
    width: 7em;
  }
</style>
