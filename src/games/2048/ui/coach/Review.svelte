<script lang="ts">
  import { proxy } from 'comlink';
  import { onMount } from 'svelte';
  import { reportFailure } from '../../../../core/failures.ts';
  import { useOwnStorage } from '../../../../players/players.svelte.ts';
  import Screen from '../../../../ui/layout/Screen.svelte';
  import Wait from '../../../../ui/layout/Wait.svelte';
  import type { Review } from '../../coach/review.ts';
  import { GameStore } from '../../store/game-store.ts';
  import type { SavedGame } from '../../store/records.ts';
  import { hashOfGame } from '../../store/mode.ts';
  import { t } from '../../words/index.ts';
  import { CoachLink } from './coach-link.ts';
  import Replay from './Replay.svelte';

  const { path }: { path: string[] } = $props();

  const id = $derived(path[0] ?? '');
  const back = $derived(hashOfGame(id));

  const store = new GameStore(useOwnStorage());
  const coach = new CoachLink();
  let game = $state.raw<SavedGame>();
  let review = $state.raw<Review>();
  let progress = $state(0);
  let problem = $state<'noGame' | 'only4' | 'failed'>();

  async function begin(): Promise<void> {
    game = await store.readGame(id);
    problem = !game ? 'noGame' : game.size !== 4 ? 'only4' : undefined;
    if (!game || problem) return;
    const { size, rules, seed, letters, moves } = game;
    const onprogress = proxy((share: number) => (progress = share));
    const remote = await coach.reach();
    review = await remote.review({ size, rules, seed }, letters.slice(0, moves), onprogress);
  }

  function start(): void {
    problem = undefined;
    begin().catch((error: unknown) => {
      reportFailure('reviewing a game', error);
      problem = 'failed';
    });
  }

  onMount(() => {
    start();
    return () => coach.close();
  });
</script>

<Screen title={t.tiles.review} {back}>
  {#if problem}
    <p class="problem" role="alert">{t.coach[problem]}</p>
    {#if problem === 'failed'}<button class="primary" onclick={start}>{t.common.retry}</button>{/if}
    <a class="button" href={back}>{t.coach.backToGame}</a>
  {:else if game && review}
    <Replay {store} {id} {game} {review} />
  {:else}
    <section class="panel stack">
      <Wait text={t.coach.reviewing} />
      <progress aria-label={t.coach.reviewing} value={progress}></progress>
      <a class="button" href={back}>{t.common.cancel}</a>
    </section>
  {/if}
</Screen>

<style>
  progress {
    width: 100%;
    accent-color: var(--accent);
  }
</style>
