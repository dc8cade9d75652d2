<script lang="ts">
  import { proxy } from 'comlink';
  import { reportFailure } from '../../../../core/failures.ts';
  import { useOwnStorage } from '../../../../players/players.svelte.ts';
  import Screen from '../../../../ui/layout/Screen.svelte';
  import type { Review } from '../../coach/review.ts';
  import { GameStore } from '../../store/game-store.ts';
  import type { SavedGame } from '../../store/records.ts';
  import { hashOfGame } from '../../store/mode.ts';
  import { t } from '../../words/index.ts';
  import { CoachLink } from './coach-link.ts';
  import Replay from './Replay.svelte';
  import Unreachable from './Unreachable.svelte';
  import Working from './Working.svelte';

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

  start();
</script>

<Screen title={t.tiles.review} {back}>
  {#if problem}
    {#if problem === 'failed'}<Unreachable onretry={start} />
    {:else}<p class="problem" role="alert">{t.coach[problem]}</p>{/if}
    <a class="button" href={back}>{t.coach.backToGame}</a>
  {:else if game && review}
    <Replay {store} {id} {game} {review} />
  {:else}
    <section class="panel stack">
      <Working text={t.coach.reviewing} share={progress} />
      <a class="button" href={back}>{t.common.cancel}</a>
    </section>
  {/if}
</Screen>
