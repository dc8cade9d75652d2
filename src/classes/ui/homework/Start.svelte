<script lang="ts">
  import { USUAL_LEVEL } from '../../../games/twenty-four/rules/hands/round.ts';
  import { levelOptions } from '../../../games/twenty-four/ui/hand/options.ts';
  import { usePlayers, type Player } from '../../../players/players.svelte.ts';
  import WhoIsPlaying from '../../../players/WhoIsPlaying.svelte';
  import Choice from '../../../ui/controls/Choice.svelte';
  import LanguageButton from '../../../ui/controls/LanguageButton.svelte';
  import CardFan from '../../../ui/display/CardFan.svelte';
  import Screen from '../../../ui/layout/Screen.svelte';
  import { thisMoment } from '../../../ui/today.svelte.ts';
  import { isLate } from '../../rules/homework/task.ts';
  import { t } from '../../words/homework/index.ts';
  import type { Turns } from './turns.svelte.ts';
  import { dueText, taskText } from './task-text.ts';

  const { turns }: { turns: Turns } = $props();

  const { task } = $derived(turns.link);
  const hasLevels = $derived(task.source === 'own-levels');
  const players = usePlayers();
  const isFirstPlayer = players.named.length === 0;
  let picked = $state(USUAL_LEVEL);
  let lacksLevel = $state.raw<Player>();

  function begin(player: Player): void {
    const begun = turns.attemptOf(player)?.id;
    const given = turns.givenLevel(player);
    if (begun) turns.turnTo(begun);
    else if (hasLevels && !given && !isFirstPlayer) lacksLevel = player;
    else turns.start(player, (hasLevels && given) || picked);
  }

  function noteOf(player: Player): string | undefined {
    const attempt = turns.attemptOf(player)?.attempt;
    if (attempt?.finished) return t.homework.standings[attempt.standing];
    return attempt && t.homework.handOf(attempt.results.length + 1, task.deals.length);
  }
</script>

<Screen title={t.homework.title}>
  {#snippet actions()}<LanguageButton />{/snippet}
  <div class="stack sheet">
    <div class="felt">
      <div class="grow">
        <h2 translate="no">{task.className}</h2>
        <p>{taskText({ ...task, due: null }, 'pupil')}</p>
        {#if task.due}<p>{t.homework.due(dueText(task.due))}</p>{/if}
      </div>
      <span><CardFan values={[2, 4]} /></span>
    </div>
    {#if task.due && isLate(task, thisMoment())}
      <p class="notice">{t.homework.wasDue(dueText(task.due))}</p>
    {/if}
    {#if lacksLevel}<h3><bdi translate="no">{lacksLevel.name}</bdi></h3>{/if}
    {#if hasLevels && (isFirstPlayer || lacksLevel)}
      <Choice
        label={t.homework.yourLevel}
        options={levelOptions()}
        value={picked}
        onchange={(level) => (picked = level)}
      />
    {/if}
    {#if lacksLevel}
      {const player = $derived(lacksLevel)}
      <button class="primary big" onclick={() => turns.start(player, picked)}>
        {t.common.start}
      </button>
    {:else}
      <WhoIsPlaying action={t.common.start} onchoose={begin} {noteOf} />
    {/if}
    <p class="note centre">{lacksLevel ? '' : t.homework.nameNote} {t.homework.ownPace}</p>
  </div>
</Screen>

<style>
  .sheet {
    width: min(100%, 28em);
    margin-inline: auto;
  }
  .felt {
    display: flex;
    align-items: center;
    gap: 0.6em;
    padding: 1.2em;
    border-radius: 1.5em;
  }
  .felt span {
    flex: none;
    font-size: 1.4em;
  }
  h2 {
    font-size: 1.7em;
    font-weight: 900;
    overflow-wrap: anywhere;
  }
</style>
