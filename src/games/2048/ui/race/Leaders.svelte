<script lang="ts">
  import Avatar from '../../../../ui/display/Avatar.svelte';
  import { measure } from '../../../../ui/layout/measure.ts';
  import type { ProjectorProps, RevealProps } from '../../../screens.ts';
  import type { Race } from '../../rules/race.ts';
  import type { Racer } from '../../rules/rivals.ts';
  import { t } from '../../words/index.ts';
  import SmallBoard from '../board/SmallBoard.svelte';

  /** During a race they have names and places. After it there are only their boards. */
  const shown: ProjectorProps<Race> | RevealProps<Race> = $props();
  const racers: (Partial<Racer> & Race['reveal'][number])[] = $derived(
    'live' in shown ? shown.live.racers : shown.reveal,
  );
</script>

<div class="stage" {@attach measure}>
  <ol
    aria-label={t.race.leaders}
    class={racers.length < 4 ? 'few' : { named: racers[0]?.place }}
    style:--count={racers.length}
  >
    {#each racers as { name, place, score, board }, index (index)}
      <li>
        <p>
          {#if name}<Avatar {name} />{/if}
          <bdi translate="no">{name ?? ''}</bdi>
        </p>
        <SmallBoard {board} />
        <p>
          <b translate="no">{score}</b>
          {#if place}<span class={{ first: place === 1 }}>{t.race.nth(place)}</span>{/if}
        </p>
      </li>
    {/each}
  </ol>
</div>

<style>
  .stage {
    display: grid;
    place-items: center;
    width: 100%;
    height: 100%;
    min-height: 12em;
    contain: size layout;
  }
  /* The leader is twice the size of the others, who stand two by two beside them. */
  ol {
    --board: min(22.5 * var(--cqw), 33 * var(--cqh));
    display: grid;
    grid-template-columns: calc(2 * var(--board)) var(--board) var(--board);
    gap: calc(3 * var(--cqh)) calc(4 * var(--cqw));
    font-size: calc(var(--board) / 7.2);
  }
  li:first-child {
    grid-row: span 2;
    align-self: center;
    font-size: 1.7em;
  }
  /* With their names, they are larger in one row on a wide screen. */
  @media (min-aspect-ratio: 3/2) {
    .named {
      --board: min(16.2 * var(--cqw), 42 * var(--cqh));
      grid-template-columns: calc(1.6 * var(--board)) repeat(4, var(--board));
      align-items: end;
      column-gap: calc(2 * var(--cqw));
    }
    .named li:first-child {
      grid-row: auto;
      font-size: 1.4em;
    }
  }
  .few {
    --board: min(92 * var(--cqw) / var(--count), 72 * var(--cqh));
    grid-template-columns: repeat(var(--count), var(--board));
  }
  .few li {
    grid-row: auto;
    font-size: 0.75em;
  }
  p {
    display: flex;
    align-items: center;
    gap: 0.35em;
    height: 1.9em;
    font-weight: 800;
    white-space: nowrap;
  }
  p:last-child {
    height: 1.5em;
  }
  span {
    flex: none;
    order: -1;
    color: var(--soft);
    font-size: 0.8em;
  }
  .first {
    padding-inline: 0.5em;
    border-radius: 1em;
    background: var(--gold);
    color: var(--on-gold);
  }
  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  b {
    flex: none;
    margin-left: auto;
    color: var(--accent);
    font-size: 1.15em;
    font-weight: 900;
  }
</style>
