<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import Icon from '../../../../ui/controls/Icon.svelte';
  import { measure } from '../../../../ui/layout/measure.ts';
  import { gradeOf, type Rating } from '../../coach/grades.ts';
  import { RULES } from '../../rules/position.ts';
  import { DIRECTIONS } from '../../rules/slide.ts';
  import { t } from '../../words/index.ts';
  import Arrow from '../board/Arrow.svelte';
  import BoardArrow from '../board/BoardArrow.svelte';
  import type { Solo2048 } from '../solo/solo.svelte.ts';
  import type { CoachLink } from './coach-link.ts';

  interface Props {
    solo: Solo2048;
    coach: CoachLink;
    onend: () => void;
    onfail: (error: unknown) => void;
    onwatch: () => void;
  }
  const { solo, coach, onend, onfail, onwatch }: Props = $props();

  const { position, game } = untrack(() => solo.current);
  let ratings = $state.raw<Rating[] | null>(null);

  // A hint is for one position.
  $effect(() => {
    if (solo.current.position !== position) onend();
  });

  // Asked before anything is painted, so that the coach thinks meanwhile.
  let wanted = true;
  onDestroy(() => (wanted = false));
  untrack(() =>
    coach
      .reach()
      .then((remote) => remote.hint(position.board, RULES[game.rules].fourChance))
      .then((answer) => {
        if (!wanted) return;
        ratings = answer;
        solo.markAssisted();
      }, onfail),
  );
</script>

{#if ratings?.[0]}<div class="over-board" {@attach measure}>
    <BoardArrow direction={ratings[0].direction} />
  </div>{/if}
<div class="hint">
  <div class="moves" role="status">
    {#if ratings}
      {#each DIRECTIONS as direction (direction)}
        {const rating = $derived(ratings.find((each) => each.direction === direction))}
        {const grade = $derived(rating ? gradeOf(rating, ratings[0] ?? rating) : 'blocked')}
        <p class={grade}>
          <Arrow {direction} /><span class="unseen">{t.coach.directions[direction]}:</span>
          {t.coach.grades[grade]}<span class="unseen">.</span>
          <i style:transform="scaleX({rating?.safety ?? 0})"></i>
        </p>
      {/each}
    {:else}<span class="note">{t.coach.thinking}</span>{/if}
  </div>
  <button aria-label={t.coach.watch} title={t.coach.watch} onclick={onwatch}>
    <Icon name="play" />
  </button>
</div>

<style>
  .over-board {
    position: relative;
    z-index: 1;
    grid-area: board;
    contain: size layout;
    pointer-events: none;
  }
  .hint {
    display: flex;
    grid-area: status;
    align-self: center;
    gap: 8px;
  }
  .moves {
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: center;
    gap: 0.3em;
    min-height: 3.4em;
  }
  p {
    position: relative;
    display: grid;
    flex: 1;
    place-items: center;
    overflow: hidden;
    padding: 0.35em 0 0.7em;
    border: 1px solid transparent;
    border-radius: 0.9em;
    background: var(--well);
    font-size: 0.8em;
    font-weight: 800;
    line-height: 1.2;
    white-space: nowrap;
  }
  i {
    position: absolute;
    inset: auto 0.7em 0.35em;
    border-top: 0.25em solid;
    border-radius: 0.2em;
    transform-origin: left;
  }
  .best {
    background: var(--gold);
    color: var(--on-gold);
  }
  .bad {
    color: var(--bad);
  }
  .blocked {
    border: 1px dashed var(--edge);
    background: none;
    font-weight: 500;
    color: var(--soft);
  }
  button {
    flex: none;
    width: 2.9em;
    padding: 0;
  }
</style>
