<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { secureRandom } from '../../../core/random.ts';
  import { isDone } from '../../../games/twenty-four/rules/solo/solo-hand.ts';
  import { SoloRun } from '../../../games/twenty-four/ui/solo/run.svelte.ts';
  import SoloHand from '../../../games/twenty-four/ui/solo/SoloHand.svelte';
  import { t as game } from '../../../games/twenty-four/words/index.ts';
  import { usePlayers, type Player } from '../../../players/players.svelte.ts';
  import { deviceName, useStorage } from '../../../storage/device.ts';
  import IconButton from '../../../ui/controls/IconButton.svelte';
  import LanguageButton from '../../../ui/controls/LanguageButton.svelte';
  import Dialog from '../../../ui/layout/Dialog.svelte';
  import Screen from '../../../ui/layout/Screen.svelte';
  import { thisMoment } from '../../../ui/today.svelte.ts';
  import {
    handInOf,
    modeOf,
    withNextHand,
    type Attempt,
    type OwnAttempt,
  } from '../../rules/homework/attempt.ts';
  import { noteStanding } from '../../store/attempts.ts';
  import { t } from '../../words/homework/index.ts';
  import type { Turns } from './turns.svelte.ts';
  import Result from './Result.svelte';

  const { turns, own, player }: { turns: Turns; own: OwnAttempt; player: Player } = $props();

  const storage = useStorage();
  const players = usePlayers();
  onMount(() => players.choose(player.id));
  const device = deviceName(storage);
  const { task } = $derived(turns.link);
  const run: SoloRun<Attempt> = untrack(() => {
    const mode = modeOf(task, own.attempt, () => thisMoment().zone);
    return new SoloRun(players.storageOf(player).records, mode, own.id);
  });
  const attempt = $derived(run.current);
  const { hand, results, finished } = $derived(attempt);
  const handIn = $derived(hand ? undefined : handInOf(own.id, attempt, player.id, device));
  const handNumber = $derived(results.length + (hand && isDone(hand) ? 0 : 1));
  let justFinished = $state(false);
  let showsWhose = $state(false);

  function next(): void {
    justFinished = !!finished;
    run.set(withNextHand(task, attempt, secureRandom, run.tick()));
  }

  run.open((read) => {
    if (!read.hand && !read.finished) next();
  });
</script>

{#if handIn}
  <Screen title={t.homework.title}>
    {#snippet actions()}<LanguageButton />{/snippet}
    <Result
      link={turns.link}
      {handIn}
      {results}
      standing={own.attempt.standing}
      handsInByItself={turns.handsInByItself}
      cheers={justFinished}
      onsent={() => noteStanding(storage, { ...own, attempt }, 'sent')}
      onagain={() => turns.start(player, attempt.level)}
    >
      <button onclick={() => turns.turnTo()}>{t.homework.someoneElse}</button>
    </Result>
  </Screen>
{:else if run.value && hand}
  <Screen title={t.homework.handOf(handNumber, task.deals.length)} kind="game" felt>
    {#snippet actions()}
      <IconButton icon="more" label={t.homework.whose} onclick={() => (showsWhose = true)} />
    {/snippet}
    <div class="progress" aria-hidden="true">
      {#each task.deals.keys() as place (place)}<i class={{ done: place < results.length }}
        ></i>{/each}
    </div>
    <SoloHand {run} {hand} nextLabel={finished ? game.daily.seeResult : undefined} onnext={next} />
  </Screen>
{/if}

{#if showsWhose}
  <Dialog title={t.homework.whose} onclose={() => (showsWhose = false)}>
    <p class="centre"><b><bdi translate="no">{attempt.name}</bdi></b></p>
    <button onclick={() => turns.turnTo()}>{t.homework.someoneElse}</button>
  </Dialog>
{/if}

<style>
  .progress {
    display: flex;
    flex: none;
    gap: 3px;
    width: min(70%, 24em);
    margin: -4px auto 0;
  }
  i {
    flex: 1;
    height: 0.3em;
    border-radius: 0.15em;
    background: rgb(255 255 255 / 25%);
  }
  .done {
    background: var(--gold);
  }
</style>
