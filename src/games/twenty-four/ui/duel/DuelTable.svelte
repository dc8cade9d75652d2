<script lang="ts">
  import IconButton from '../../../../ui/controls/IconButton.svelte';
  import { isOver, roundOf, takerOf, type Match } from '../../rules/duel/match.ts';
  import type { Pair } from '../../rules/duel/players.ts';
  import { t } from '../../words/duel/index.ts';
  import type { CardEntry } from '../hand/entry.svelte.ts';
  import Half from './Half.svelte';
  import type { KeyCaps } from './keys.svelte.ts';
  import type { Sitting } from './sitting.svelte.ts';

  /** How long a round's end is shown. A tap that was on its way is spent in this time. */
  const SHOWN_MS = { taken: 3_000, passed: 4_000 };

  interface Props {
    sitting: Sitting;
    match: Match;
    entries: Pair<CardEntry>;
    caps: KeyCaps;
  }
  const { sitting, match, entries, caps }: Props = $props();

  const round = $derived(roundOf(match));
  const ending = $derived(isOver(round) && (takerOf(round) === undefined ? 'passed' : 'taken'));

  $effect(() => {
    if (!ending) return;
    const timer = setTimeout(() => sitting.moveOn(), SHOWN_MS[ending]);
    return () => clearTimeout(timer);
  });
</script>

<div class="duel">
  <Half {sitting} {match} {caps} side={0} entry={entries[0]} />
  <div class="net">
    <IconButton icon="pause" label={t.duel.pause} onclick={() => sitting.pause()} />
  </div>
  <div class="far"><Half {sitting} {match} {caps} side={1} entry={entries[1]} /></div>
</div>

<style>
  .duel {
    display: flex;
    flex: 1;
    min-height: 0;
    /* Half a screen has no room for text beyond this. */
    font-size: min(1em, 5.4vmin);
  }
  .far {
    display: flex;
    flex: 1 1 0;
    min-height: 0;
  }
  .net {
    display: flex;
    flex: none;
    flex-direction: column;
    align-items: center;
    gap: 0.3em;
  }
  .net::before,
  .net::after {
    content: '';
    flex: 1;
    border: dashed #ffffff59;
    border-width: 0 0 0 2px;
  }
  @media (orientation: landscape) and (min-width: 800px) {
    .duel {
      gap: 1vw;
      font-size: max(16px, min(1.9vw, 3.6 * var(--dvh)));
    }
  }
  @media (orientation: portrait) {
    .duel {
      flex-direction: column-reverse;
    }
    .far {
      transform: rotate(180deg);
    }
    .net {
      flex-direction: row;
    }
    .net::before,
    .net::after {
      border-width: 2px 0 0;
    }
  }
</style>
