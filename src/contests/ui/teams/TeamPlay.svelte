<script lang="ts">
  import { onMount } from 'svelte';
  import { secureRandom } from '../../../core/random.ts';
  import { keepAwake } from '../../../room/ui/host/wake-lock.svelte.ts';
  import { useStorage } from '../../../storage/device.ts';
  import IconButton from '../../../ui/controls/IconButton.svelte';
  import Icon from '../../../ui/controls/Icon.svelte';
  import Tool from '../../../ui/controls/Tool.svelte';
  import Countdown from '../../../ui/display/Countdown.svelte';
  import { cue } from '../../../ui/feedback.ts';
  import Screen from '../../../ui/layout/Screen.svelte';
  import { shell } from '../../../ui/shell.svelte.ts';
  import {
    award,
    awardsIn,
    lengthOf,
    moveOn,
    roundOf,
    takeBack,
    type TeamMatch,
  } from '../../rules/team-match.ts';
  import { pickSomeone } from '../../rules/teams.ts';
  import { t } from '../../words/index.ts';
  import BigHand from './BigHand.svelte';
  import { commandOf } from './keys.ts';
  import type { TeamLesson } from './lesson.svelte.ts';
  import MatchMenu from './MatchMenu.svelte';
  import { namesOf } from './names.ts';
  import TeamButtons from './TeamButtons.svelte';

  const { lesson, match }: { lesson: TeamLesson; match: TeamMatch } = $props();

  const { slots } = useStorage();
  const { stage, teams } = $derived(match);
  const number = $derived(match.rounds.length);
  const isLast = $derived(number >= lengthOf(match));
  const pupils = $derived(
    teams.flatMap(({ members }) => members).filter((id) => lesson.list?.find(id)),
  );
  let hand = $state<BigHand>();
  let showsMenu = $state(false);
  let picked = $state.raw<{ name: string; team: number }>();
  /** What a clicker's back button has stepped to, for its forward button to press. */
  let aim = $state<number | 'undo' | 'pick'>();

  onMount(keepAwake);

  function change(how: Parameters<TeamLesson['change']>[0]): void {
    [aim, picked] = [undefined, undefined];
    lesson.change(how);
  }

  function give(team: number): void {
    if (!teams[team]) return;
    change((before, now) => award(before, team, now));
    cue('correct');
  }

  function undo(): void {
    const last = awardsIn(match).at(-1);
    change((before) => takeBack(before));
    if (last) shell.say(t.teams.takenBack(namesOf(teams)[last.team] ?? '', last.round + 1));
  }

  function toggle(other: 'paused' | 'revealed'): void {
    change((before) => ({ ...before, stage: stage === other ? 'playing' : other }));
  }

  /** Who has been drawn is remembered from lesson to lesson. */
  function pick(): void {
    const slot = slots.text(`picked/${match.classId}`);
    const drawn = pickSomeone(pupils, slot.read()?.split(' ') ?? [], secureRandom);
    const pupil = lesson.list?.find(drawn.at(-1) ?? '');
    if (!pupil) return;
    slot.write(drawn.join(' '));
    aim = undefined;
    picked = {
      name: pupil.label,
      team: teams.findIndex(({ members }) => members.includes(drawn.at(-1) ?? '')),
    };
  }

  function forward(): void {
    if (aim === 'undo') undo();
    else if (aim === 'pick') pick();
    else if (aim !== undefined) give(aim);
    else if (stage === 'revealed') change(moveOn);
    else toggle(stage === 'paused' ? 'paused' : 'revealed');
  }

  function stepAim(): void {
    const stops: (typeof aim)[] = [...teams.keys()];
    if (awardsIn(match).length > 0) stops.push('undo');
    if (pupils.length > 0) stops.push('pick');
    aim = stops[stops.indexOf(aim) + 1];
  }

  function onkeydown(event: KeyboardEvent): void {
    const command = commandOf(event);
    if (command === undefined) return;
    event.preventDefault();
    if (typeof command === 'number') return give(command);
    const [pause, next, type] = [() => toggle('paused'), () => change(moveOn), () => hand?.type()];
    ({ forward, back: stepAim, pause, undo, pick, next, type })[command]();
  }
</script>

<svelte:window {onkeydown} />

<div class="lesson">
  <Screen title={t.teams.handOf(number, lengthOf(match))} kind="game" felt>
    {#snippet actions()}
      <IconButton
        icon={stage === 'paused' ? 'play' : 'pause'}
        label={stage === 'paused' ? t.teams.resume : t.teams.pause}
        onclick={() => toggle('paused')}
      />
      <IconButton icon="more" label={t.teams.menu} onclick={() => (showsMenu = true)} />
    {/snippet}
    <div class="layout">
      <div class="hand">
        <div class="clock">
          <Countdown clock={roundOf(match).clock} now={lesson.now} quiet={stage !== 'playing'} />
        </div>
        <BigHand bind:this={hand} {lesson} {match} {picked} oncall={() => (picked = undefined)} />
      </div>
      <TeamButtons {match} aim={typeof aim === 'number' ? aim : undefined} ongive={give} />
      <div class="controls">
        <Tool
          icon="undo"
          label={t.teams.undo}
          disabled={awardsIn(match).length === 0}
          pointed={aim === 'undo'}
          onclick={undo}
        />
        {#if pupils.length > 0}
          <Tool icon="people" label={t.teams.pick} pointed={aim === 'pick'} onclick={pick} />
        {/if}
        <Tool
          icon={stage === 'revealed' ? 'cards' : 'eye'}
          label={stage === 'revealed' ? t.teams.showCards : t.teams.showAnswer}
          onclick={() => toggle('revealed')}
        />
        <button class="primary" onclick={() => change(moveOn)}>
          {isLast ? t.teams.seeResult : t.teams.nextHand}<Icon name="next" />
        </button>
      </div>
    </div>
  </Screen>
</div>
{#if showsMenu}<MatchMenu {lesson} {match} onclose={() => (showsMenu = false)} />{/if}

<style>
  .layout {
    display: grid;
    flex: 1;
    grid-template: 'hand' minmax(0, 1fr) 'teams' auto 'controls' auto / 100%;
    gap: min(0.5em, 1 * var(--dvh)) 1.2em;
    min-height: 0;
  }
  .hand {
    position: relative;
    display: flex;
    flex-direction: column;
    grid-area: hand;
    min-height: 0;
  }
  .clock {
    display: flex;
    margin-top: -0.3em;
  }
  .controls {
    display: flex;
    grid-area: controls;
    align-items: center;
  }
  .controls > :global(.quiet) {
    min-width: var(--tap);
    white-space: normal;
  }
  .controls :global([data-pointed]) {
    outline: 3px dashed var(--gold);
  }
  .primary {
    flex: 1 0 auto;
    gap: 0;
    min-height: max(var(--tap), 2.6em);
    padding-inline: 0.7em 0.3em;
    font-size: min(1.05em, 4.4vw);
  }
  @media (orientation: landscape) {
    .layout {
      grid-template: 'hand teams' minmax(0, 1fr) 'hand controls' auto / minmax(0, 1fr) max(
          13em,
          29%
        );
    }
    .controls {
      flex-wrap: wrap;
      row-gap: 0.2em;
    }
    .controls > :global(.quiet) {
      flex-basis: 0;
    }
    .primary {
      flex-basis: 100%;
    }
  }
  /* It has to read from the back of a room. */
  @media (min-width: 900px) and (min-height: 600px) {
    .lesson :global(header),
    .clock {
      font-size: 1.6em;
    }
    .lesson :global(header) {
      min-height: 2.1em;
    }
    .controls {
      font-size: 1.15em;
    }
  }
</style>
