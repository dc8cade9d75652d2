<script lang="ts">
  import { gradeOf, type Rating } from '../../coach/grades.ts';
  import { DIRECTIONS, type Direction } from '../../rules/slide.ts';
  import { t } from '../../words/index.ts';
  import Arrow from '../board/Arrow.svelte';

  interface Props {
    /** Best first. */
    ratings: readonly Rating[];
    /** Without it, the moves can't be played. */
    onmove?: (direction: Direction) => void;
  }
  const { ratings, onmove }: Props = $props();

  const blocked = $derived(
    DIRECTIONS.filter((each) => ratings.every(({ direction }) => direction !== each)),
  );
</script>

<ol aria-label={t.coach.moves}>
  {#each ratings as rating (rating.direction)}
    {const { direction, safety } = $derived(rating)}
    {const grade = $derived(gradeOf(rating, ratings[0] ?? rating))}
    <li class={grade}>
      <button disabled={!onmove} onclick={() => onmove?.(direction)}>
        <span><Arrow {direction} />{t.coach.directions[direction]}</span>
        <b translate="no">{(100 * safety).toFixed(1)}%</b>
        <small>{t.coach.grades[grade]}</small>
      </button>
    </li>
  {/each}
  {#each blocked as direction (direction)}
    <li class="blocked">
      <span><Arrow {direction} />{t.coach.directions[direction]}</span>
      <small>{t.coach.grades.blocked}</small>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(4em, 1fr));
    gap: 6px;
    font-size: min(1em, 4vw);
  }
  li button,
  .blocked {
    display: grid;
    place-content: center;
    gap: 0.1em;
    width: 100%;
    height: 100%;
    min-height: 4.6em;
    padding: 0.3em 0;
    border-radius: var(--radius);
    text-align: center;
    opacity: 1;
  }
  span {
    white-space: nowrap;
  }
  small {
    font-weight: 500;
  }
  .best button {
    background: var(--gold);
    color: var(--on-gold);
  }
  .bad button {
    color: var(--bad);
  }
  .blocked {
    border: 1px dashed var(--edge);
    color: var(--soft);
  }
</style>
