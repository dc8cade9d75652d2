<script lang="ts">
  import { measure } from '../../../ui/layout/measure.ts';
  import { meeting, type Pairing } from '../../rules/knockout.ts';
  import { t } from '../../words/index.ts';
  import { roundName } from './round-name.ts';

  interface Props {
    rounds: Pairing[][];
    nameOf: (entrant: number) => string;
    next: Pairing | undefined;
    onopen: (pairing: Pairing) => void;
  }
  const { rounds, nameOf, next, onopen }: Props = $props();

  /** One half runs in from the left and the other from the right, to meet at the final. */
  const columns = $derived.by(() => {
    const earlier = rounds.slice(0, -1);
    return [
      ...earlier.map((all) => ({ side: 'left', pairings: all.slice(0, all.length / 2) })),
      { side: 'final', pairings: rounds.at(-1) ?? [] },
      ...earlier.map((all) => ({ side: 'right', pairings: all.slice(all.length / 2) })).reverse(),
    ];
  });

  /** The names of those who are still to play get the room, and a round that nobody has reached gets least. */
  function widthOf(pairings: Pairing[]): string {
    const named = pairings.filter(({ sides }) => sides.some((side) => side !== undefined));
    if (named.length === 0) return 'minmax(3em, 1fr)';
    const isOver = named.every(({ winner }) => winner !== undefined) && next;
    return isOver ? 'minmax(5em, 2fr)' : 'minmax(9em, 3fr)';
  }
</script>

{#snippet names({ sides, winner, score }: Pairing)}
  {#each sides as entrant, side (side)}
    {const isKnown = $derived(typeof entrant === 'number')}
    <span class={['name', winner !== undefined && (entrant === winner ? 'won' : 'out')]}>
      <bdi translate={isKnown ? 'no' : undefined}>
        {typeof entrant === 'number' ? nameOf(entrant) : entrant ? t.knockout.bye : '\u00a0'}
      </bdi>
      {#if score}<b translate="no">{score[side]}</b>{/if}
      {#if isKnown && entrant === winner && !sides.includes('bye')}
        {#if !score}<b aria-hidden="true">✓</b>{/if}<span class="unseen">{t.knockout.won}</span>
      {/if}
    </span>
  {/each}
{/snippet}

<div class="frame" {@attach measure}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div
    class="scroll bracket"
    role="region"
    tabindex="0"
    aria-label={t.knockout.bracket}
    style:--columns={columns.length}
    style:--widths={columns.map(({ pairings }) => widthOf(pairings)).join(' ')}
    style:--rows={columns[0]?.pairings.length}
  >
    {#each columns as { side, pairings }, place (place)}
      {const title = $derived(roundName(pairings[0]?.round ?? 0, rounds.length))}
      <div class="column {side}">
        <h3>{title}</h3>
        <ol aria-label={title}>
          {#each pairings as pairing (pairing.key)}
            <li class={{ first: pairing.round === 0 }}>
              {#if meeting(pairing)}
                <button
                  class={['pairing', { next: pairing.key === next?.key }]}
                  onclick={() => onopen(pairing)}
                >
                  {@render names(pairing)}
                </button>
              {:else}
                <div class="pairing waiting">{@render names(pairing)}</div>
              {/if}
            </li>
          {/each}
        </ol>
      </div>
    {/each}
  </div>
</div>

<style>
  .frame {
    position: relative;
    flex: 1;
    min-height: 0;
  }
  .bracket {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: minmax(min-content, 1fr) / var(--widths);
    font-size: clamp(
      13px,
      min(12.5 * var(--cqw) / var(--columns), 33 * var(--cqh) / (var(--rows) + 0.6)),
      56px
    );
  }
  .column,
  ol {
    display: flex;
    flex-direction: column;
  }
  h3 {
    height: 2.3em;
    color: var(--soft);
    font-size: max(12px, 0.65em);
    line-height: 1.1;
    text-align: center;
  }
  ol {
    flex: 1;
  }
  li {
    --stub: 0.35em;
    position: relative;
    display: grid;
    flex: 1 1 0;
    align-content: center;
    min-height: min-content;
    padding: 0.08em var(--stub);
  }
  /* The two pairings that lead here lie a quarter of its height above and below. */
  li::before,
  li::after {
    content: '';
    position: absolute;
    pointer-events: none;
  }
  li::before {
    inset: 50% 0 auto;
    border-top: 2px solid var(--edge);
  }
  .left .first::before {
    left: 50%;
  }
  .right .first::before {
    right: 50%;
  }
  :is(.left, .right) li:not(.first)::after {
    inset: 25% auto calc(25% - 2px) -1px;
    border-left: 2px solid var(--edge);
  }
  .right li:not(.first)::after {
    right: -1px;
    left: auto;
  }
  .pairing {
    position: relative;
    display: grid;
    grid-template-columns: 100%;
    gap: 0;
    min-height: 0;
    padding: 0;
    overflow: hidden;
    border: 1px solid transparent;
    border-radius: 0.4em;
    background: #fffdf8;
    color: #24211d;
    font-weight: 800;
    line-height: 1.25;
    text-align: start;
  }
  .waiting {
    border-color: var(--line);
    background: var(--felt-rim);
    color: #fff;
  }
  .next {
    box-shadow: 0 0 0 max(3px, 0.12em) var(--gold);
  }
  .name {
    position: relative;
    display: flex;
    gap: 0.2em;
    padding-inline: 0.35em;
  }
  .name + .name {
    box-shadow: 0 -1px 0 #8886;
  }
  bdi {
    flex: 1;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  b {
    flex: none;
  }
  button .won {
    background: var(--gold);
  }
  .out {
    font-weight: 500;
  }
  @media (pointer: coarse), (max-width: 899px) {
    .name {
      padding-block: max(0px, (22px - 1.25em) / 2);
    }
  }
  @media print {
    .frame,
    .bracket {
      position: static;
    }
    .bracket {
      --edge: #666;
      grid-template-columns: minmax(0, 2fr) repeat(calc(var(--columns) - 2), minmax(0, 1fr)) minmax(
          0,
          2fr
        );
      height: 160mm;
      overflow: visible;
      font-size: min(16pt, 34mm / var(--columns), 50mm / var(--rows));
    }
    .name {
      padding-block: 0;
    }
    li:not(.first) bdi {
      white-space: normal;
    }
    h3 {
      font-size: 8pt;
    }
    .pairing,
    button .won {
      border-color: #666;
      background: #fff;
      box-shadow: none;
      color: #000;
      print-color-adjust: exact;
    }
  }
</style>
