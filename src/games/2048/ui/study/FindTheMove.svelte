<script lang="ts">
  import { untrack } from 'svelte';
  import Status from '../../../../ui/display/Status.svelte';
  import type { StatusLine } from '../../../../ui/display/status-line.ts';
  import { isNearlyBest } from '../../coach/grades.ts';
  import { reasonFor } from '../../coach/reasons.ts';
  import { analysisHash } from '../../rules/board-text.ts';
  import type { Puzzle } from '../../rules/drill.ts';
  import { RULES } from '../../rules/position.ts';
  import { canSlide, DIRECTIONS, slide, type Direction } from '../../rules/slide.ts';
  import { t } from '../../words/index.ts';
  import Arrow from '../board/Arrow.svelte';
  import type { CoachLink } from '../coach/coach-link.ts';
  import { reasonText } from '../coach/reason-text.ts';
  import Unreachable from '../coach/Unreachable.svelte';
  import Working from '../coach/Working.svelte';
  import Moves from './Moves.svelte';
  import { Rated } from './rated.svelte.ts';
  import Table from './Table.svelte';

  interface Props {
    coach: CoachLink;
    puzzle: Puzzle;
    /** How many are left, with this one. */
    count: number;
    ontry: (isFound: boolean) => void;
    onnext: () => void;
  }
  const { coach, puzzle, count, ontry, onnext }: Props = $props();

  const { board, rules } = $derived(puzzle);
  const rated = new Rated(
    untrack(() => coach),
    () => puzzle,
  );
  let chosen = $state<Direction>();

  const verdict = $derived.by(() => {
    const [best] = rated.ratings ?? [];
    const own = rated.ratings?.find(({ direction }) => direction === chosen);
    if (!best || !own) return undefined;
    const isFound = isNearlyBest(own, best);
    const reason = isFound ? undefined : reasonFor(board, own, best, RULES[rules].fourChance);
    return { isFound, reason, best: t.coach.directions[best.direction] };
  });
  const line = $derived.by((): StatusLine => {
    if (!verdict) return { detail: t.coach.findTheMove(count) };
    return verdict.isFound
      ? { verdict: 'correct', detail: t.coach.inTheGame(t.coach.directions[puzzle.played]) }
      : { verdict: 'wrong', detail: t.coach.better(verdict.best) };
  });

  function choose(direction: Direction): void {
    if (canSlide(board, direction)) chosen ??= direction;
  }

  $effect(() => {
    const isFound = verdict?.isFound;
    if (isFound !== undefined) untrack(() => ontry(isFound));
  });
</script>

<Table
  board={verdict?.reason && chosen ? slide(board, chosen).board : board}
  marked={verdict?.reason?.cells}
  onmove={choose}
>
  <Status {line} />
  {#if verdict && rated.ratings}
    {#if verdict.reason}<p class="centre"><b>{reasonText(verdict.reason)}</b></p>{/if}
    <Moves ratings={rated.ratings} />
    <div class="row even">
      <a class="button" href={analysisHash(board, rules)}>{t.coach.analyse}</a>
      <button class="primary" onclick={onnext} {@attach (button) => button.focus()}>
        {t.coach.nextPosition}
      </button>
    </div>
  {:else if rated.hasFailed}
    <Unreachable onretry={() => (rated.hasFailed = false)} />
  {:else if chosen}
    <Working text={t.coach.thinking} />
  {:else}
    <div class="ways">
      {#each DIRECTIONS as direction (direction)}
        <button disabled={!canSlide(board, direction)} onclick={() => choose(direction)}>
          <Arrow {direction} />{t.coach.directions[direction]}
        </button>
      {/each}
    </div>
  {/if}
</Table>

<style>
  .ways {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(4em, 1fr));
    gap: 6px;
    font-size: min(1em, 4vw);
  }
  .ways button {
    flex-direction: column;
    min-height: 4.6em;
    padding-inline: 0;
  }
</style>
