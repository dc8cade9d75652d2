<script lang="ts">
  import { untrack } from 'svelte';
  import { countText } from '../../../../i18n/format.ts';
  import { useOwnStorage } from '../../../../players/players.svelte.ts';
  import Screen from '../../../../ui/layout/Screen.svelte';
  import Sheet from '../../../../ui/layout/Sheet.svelte';
  import { parseChallenge, type Challenge } from '../../rules/challenge.ts';
  import { firstPosition } from '../../rules/position.ts';
  import { GameStore } from '../../store/game-store.ts';
  import type { SavedGame } from '../../store/records.ts';
  import { t } from '../../words/index.ts';
  import SmallBoard from '../board/SmallBoard.svelte';

  const store = new GameStore(useOwnStorage());

  const { path }: { path: string[] } = $props();
  const challenge = untrack(() => parseChallenge(path[0] ?? ''));
  const looking = challenge && store.challengeInProgress(challenge);
  let begun = $state.raw<SavedGame>();
  void looking?.then((found) => (begun = found?.[1]));
  let busy = $state(false);

  async function accept(accepted: Challenge): Promise<void> {
    busy = true;
    const found = await looking;
    await (found
      ? store.putInPlay(...found)
      : store.startGame(accepted, accepted.seed, { target: accepted.target }));
    location.replace('#/2048');
  }
</script>

<Screen title={t.coach.challengeTitle} felt={!!challenge}>
  {#if challenge}
    <section class="stack centre">
      <div class="board">
        <SmallBoard board={begun?.reached?.board ?? firstPosition(challenge).board} />
      </div>
      <div class="stack">
        <h2>{t.coach.beat(countText(challenge.target))}</h2>
        <p>
          {begun?.moves ? t.coach.challengeResumes(countText(begun.score)) : t.coach.challengeNote}
        </p>
        <p class="note">{challenge.size}×{challenge.size} · {t.tiles.ruleSets[challenge.rules]}</p>
      </div>
    </section>
    <Sheet>
      <p class="note centre">{t.coach.challengeKeeps}</p>
      <button class="primary big" disabled={busy} onclick={() => accept(challenge)}>
        {t.coach.accept}
      </button>
    </Sheet>
  {:else}
    <p class="problem" role="alert">{t.coach.badChallenge}</p>
    <a class="button" href="#/2048">{t.coach.backToGame}</a>
  {/if}
</Screen>

<style>
  section {
    flex: 1;
    align-items: center;
    justify-content: center;
    gap: calc(3 * var(--dvh));
  }
  section div {
    gap: calc(1.2 * var(--dvh));
    align-items: center;
  }
  section p {
    max-width: 26em;
  }
  h2 {
    color: var(--accent);
    font-size: clamp(1.8rem, 5 * var(--dvh), 3.6rem);
    font-weight: 900;
  }
  .board {
    flex: none;
    width: min(70vw, 70 * var(--dvh) - 220px, 46 * var(--dvh));
    transform: rotate(-3deg);
  }
  @media (max-height: 540px) {
    section {
      flex-direction: row;
      gap: 24px;
    }
    .board {
      width: min(30vw, 42 * var(--dvh));
    }
  }
</style>
