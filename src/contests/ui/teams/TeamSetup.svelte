<script lang="ts">
  import { untrack } from 'svelte';
  import { nameKey } from '../../../core/players/names.ts';
  import { TEAM_COUNTS } from '../../../core/players/teams.ts';
  import Options from '../../../games/twenty-four/ui/room/Options.svelte';
  import { t as game } from '../../../games/twenty-four/words/host/index.ts';
  import { classHash } from '../../../room/ui/hashes.ts';
  import Select from '../../../ui/controls/Select.svelte';
  import Confirm, { type Question } from '../../../ui/layout/Confirm.svelte';
  import Disclosure from '../../../ui/layout/Disclosure.svelte';
  import Screen from '../../../ui/layout/Screen.svelte';
  import { lengthOf } from '../../rules/team-match.ts';
  import { t } from '../../words/index.ts';
  import type { ChosenClass } from '../chosen-class.svelte.ts';
  import ClassField from '../ClassField.svelte';
  import type { TeamLesson } from './lesson.svelte.ts';
  import { namesOf } from './names.ts';
  import { TeamSetup } from './setup.svelte.ts';
  import TeamCard from './TeamCard.svelte';

  const { lesson, chosen }: { lesson: TeamLesson; chosen: ChosenClass } = $props();

  const setup = new TeamSetup(untrack(() => chosen));
  const { teams, settings, pupils } = $derived(setup);
  const { match } = $derived(lesson);
  let isByHand = $state(false);
  let hasTried = $state(false);
  let question = $state.raw<Question | null>(null);
  const isUnderWay = $derived(!!match?.hasBegun && match.stage !== 'finished');

  const problem = $derived.by(() => {
    const names = namesOf(teams);
    if (new Set(names.map(nameKey)).size < names.length) return t.teams.sameName;
    const empty = setup.present.findIndex(({ members }) => members.length === 0);
    return pupils.length > 0 && empty >= 0 ? t.teams.empty(names[empty] ?? '') : '';
  });

  function start(): void {
    hasTried = true;
    if (problem) return;
    const run = (): void => {
      setup.keep();
      lesson.start({ classId: chosen.id, teams: setup.present, settings });
    };
    if (isUnderWay) question = { text: t.teams.endOther, action: t.teams.startNew, run };
    else run();
  }
</script>

<Screen
  title={t.teams.title}
  back={chosen.list ? classHash(chosen.id) : undefined}
  wide={pupils.length > 0}
>
  {#if match && isUnderWay}
    <div class="notice row">
      <p class="grow">
        {[t.teams.underWay, lesson.list?.name, t.teams.handOf(match.rounds.length, lengthOf(match))]
          .filter(Boolean)
          .join(' · ')}
      </p>
      <button onclick={() => (lesson.isShown = true)}>{t.teams.goOn}</button>
    </div>
  {:else}
    <p class="note">{t.teams.about}</p>
  {/if}
  <div class="choices">
    <ClassField {chosen} />
    <Select
      label={t.teams.howMany}
      options={TEAM_COUNTS.map((value) => ({ value, text: String(value) }))}
      value={teams.length}
      onchange={(count) => count === teams.length || setup.draw(count)}
    />
  </div>
  {#if pupils.length > 0}
    <div class="row">
      <button onclick={() => setup.draw()}>{t.teams.draw}</button>
      <button onclick={() => setup.balance()}>{t.teams.balance}</button>
      <button
        class={{ primary: isByHand }}
        aria-pressed={isByHand}
        onclick={() => (isByHand = !isByHand)}
      >
        {t.teams.byHand}
      </button>
      {#if !isByHand}<p class="note">{t.teams.tapAbsent}</p>{/if}
    </div>
  {/if}
  <ul class="teams">
    {#each teams.keys() as place (place)}<TeamCard {setup} {place} {isByHand} />{/each}
  </ul>
  {#if settings.hands.length > 0}
    <p class="notice row">
      <span class="grow">{game.setup.handsInUse(settings.hands.length)}</span>
      <button onclick={() => (setup.settings = { ...settings, hands: [] })}>
        {game.setup.dropHands}
      </button>
    </p>
  {/if}
  <Disclosure title={t.teams.moreOptions}>
    <div class="stack">
      <Options {settings} onchange={(next) => (setup.settings = next)} onlyDealing />
    </div>
  </Disclosure>
  <div class="go stack">
    {#if hasTried && problem}<p class="problem" role="alert">{problem}</p>{/if}
    <button class="primary big" disabled={chosen.list === undefined} onclick={start}>
      {t.common.start}
    </button>
  </div>
</Screen>
<Confirm bind:question />

<style>
  .choices {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(8em, 100%), 1fr));
    gap: 12px;
  }
  .teams {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(14em, 100%), 1fr));
    gap: 10px;
  }
  .go {
    width: min(100%, 28rem);
    margin-inline: auto;
  }
  /* A class fills more than a screen. On a phone, this would cover too much of it. */
  @media (min-width: 900px) {
    .go {
      position: sticky;
      bottom: var(--foot);
    }
  }
</style>
