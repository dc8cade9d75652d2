<script lang="ts">
  import { measureAtOnce } from '../../../../ui/layout/measure.ts';
  import { tableAfter } from '../../rules/answer/table.ts';
  import { t } from '../../words/index.ts';
  import DealtCard from '../cards/DealtCard.svelte';
  import MadeCard from '../cards/MadeCard.svelte';
  import type { CardEntry } from './entry.svelte.ts';

  const DEALT_FROM = [
    { offset: 0, opacity: 0, transform: 'translateY(-35%) rotate(-10deg) scale(0.8)' },
  ];
  const calm = matchMedia('(prefers-reduced-motion: reduce)');

  interface Props {
    entry: CardEntry;
    open: boolean;
    typing?: boolean;
    /** In one row, whatever the screen's shape. */
    row?: boolean;
    /** The places that a hint points at. */
    pointed?: readonly number[];
    onpick: (place: number) => void;
  }
  const { entry, open, typing = false, row = typing, pointed = [], onpick }: Props = $props();

  const { cards, selected, flight } = $derived(entry);
  const table = $derived(typing ? tableAfter(cards, []) : entry.table);

  /** In two rows, the last of three cards lies under the middle of the others. */
  const columnOf = (place: number): number => (table.length === 3 && place === 2 ? 0.5 : place % 2);

  /** Only a card's face is dealt in. Its button is there at once, where a finger expects it. */
  const dealIn = (place: number) => (face: HTMLElement) => {
    if (entry && !calm.matches)
      face.animate(DEALT_FROM, {
        duration: 200,
        delay: place * 45,
        easing: 'ease-out',
        fill: 'backwards',
      });
  };
</script>

<div class={['table', { row }]} {@attach measureAtOnce}>
  <div
    data-fast
    translate="no"
    class="cards"
    role="group"
    aria-label={t.hand.cards}
    style:--count={table.length}
  >
    {#each table as part, place (place)}
      {const isDealt = $derived(part?.operator === null)}
      <!-- A card that is used up stays mounted, unseen, for the next hand. -->
      <div class="place">
        <button
          type="button"
          class={{ used: !part }}
          disabled={!open || !part}
          aria-pressed={typing || !part ? undefined : selected === place}
          data-pointed={pointed.includes(place) || undefined}
          onclick={() => onpick(place)}
        >
          {#if part?.operator}
            {#key flight?.move.second === place && flight}
              <span class="made"><MadeCard {part} /></span>
            {/key}
          {/if}
          <span class={['dealt', { used: !isDealt }]} {@attach dealIn(place)}>
            <DealtCard {cards} {place} isBlank={!isDealt} />
          </span>
        </button>
        {#if !part && flight?.move.first === place}
          {const { second } = $derived(flight.move)}
          <span
            class="flying"
            aria-hidden="true"
            style:--along={second - place}
            style:--across={columnOf(second) - columnOf(place)}
            style:--down={(second >> 1) - (place >> 1)}
          >
            {#if flight.part.operator}<MadeCard part={flight.part} />
            {:else}<DealtCard {cards} {place} />{/if}
          </span>
        {/if}
      </div>
    {/each}
  </div>
</div>

<style>
  .table {
    display: grid;
    flex: 1;
    place-content: center;
    min-height: 52px;
    contain: size layout;
  }
  .cards {
    display: grid;
    grid-auto-rows: max(var(--tap), 3.4em);
    grid-template-columns: repeat(var(--count), max(var(--tap), 2.6em));
    gap: 0.28em;
    font-size: min(34.4 * var(--cqw) / var(--count), 27 * var(--cqh), max(6.9vw, 3.9 * var(--dvh)));
  }
  .place {
    position: relative;
    border-radius: 0.26em;
    background: #00201e1f;
    box-shadow: inset 0 0 0 1.5px #ffffff26;
  }
  .cards button,
  .dealt,
  .made,
  .flying {
    position: absolute;
    inset: 0;
    display: block;
    padding: 0;
    border: 0;
    border-radius: 0.26em;
    background: none;
    box-shadow: none;
  }
  .cards button:enabled:is(:hover, :active) {
    filter: none;
  }
  .cards button:disabled {
    opacity: 0.75;
  }
  .cards button:focus-visible {
    outline-color: #fff;
    outline-offset: 0.14em;
  }
  .dealt,
  .made,
  .flying {
    pointer-events: none;
  }
  .cards button {
    transition: transform 0.1s ease-out;
  }
  .cards button[aria-pressed='true'] {
    z-index: 1;
    box-shadow:
      0 0 0 max(3px, 0.08em) var(--gold),
      0 0.25em 0.4em #00201e66;
    transform: translateY(-0.12em) rotate(-2deg) scale(1.03);
  }
  .used {
    visibility: hidden;
  }
  .made {
    animation: join 0.24s ease-out;
  }
  .flying {
    --x: var(--along);
    --y: 0;
    z-index: 2;
    opacity: 0;
    animation: fly 0.16s ease-in;
  }
  @media (orientation: portrait) {
    .table:not(.row) .cards {
      grid-template-columns: repeat(2, max(var(--tap), 2.7em));
      font-size: min(16.4 * var(--cqw), 13.5 * var(--cqh));
    }
    .table:not(.row) .place:nth-child(3):last-child {
      left: calc(50% + 0.14em);
    }
    .table:not(.row) .flying {
      --x: var(--across);
      --y: var(--down);
    }
  }
  @keyframes fly {
    from {
      opacity: 1;
    }
    to {
      opacity: 0.7;
      transform: translate(calc(var(--x) * (100% + 0.28em)), calc(var(--y) * (100% + 0.28em)))
        scale(0.9);
    }
  }
  @keyframes join {
    40% {
      transform: scale(0.92);
    }
    75% {
      transform: scale(1.08);
    }
  }
</style>
