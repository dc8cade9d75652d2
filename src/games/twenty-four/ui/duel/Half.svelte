<script lang="ts">
  import Tool from '../../../../ui/controls/Tool.svelte';
  import { isGameKey } from '../../../../ui/input/keys.ts';
  import { signsAt } from '../../rules/arithmetic/first-levels.ts';
  import { isOver, roundOf, type Match } from '../../rules/duel/match.ts';
  import type { Side } from '../../rules/duel/players.ts';
  import { t } from '../../words/duel/index.ts';
  import Cards from '../hand/Cards.svelte';
  import type { CardEntry } from '../hand/entry.svelte.ts';
  import Keypad from '../hand/Keypad.svelte';
  import WorkLine from '../hand/WorkLine.svelte';
  import { pressOnLanding } from './fingers.ts';
  import { KEYS, type KeyCaps } from './keys.svelte.ts';
  import NamePlate from './NamePlate.svelte';
  import RoundNews from './RoundNews.svelte';
  import type { Sitting } from './sitting.svelte.ts';
  import { useNames } from './names.ts';

  interface Props {
    sitting: Sitting;
    match: Match;
    side: Side;
    entry: CardEntry;
    caps: KeyCaps;
  }
  const { sitting, match, side, entry, caps }: Props = $props();
  const namesOf = useNames();

  let half = $state<HTMLElement>();
  const hand = $derived(roundOf(match).hands[side]);
  const open = $derived(!isOver(roundOf(match)));
  const signs = $derived(signsAt(entry.limit));
  const keys = $derived(KEYS[side]);

  const play = (action: (own: CardEntry) => void): void => sitting.play(side, action);

  function onkeydown(event: KeyboardEvent): void {
    const { code } = event;
    if (!isGameKey(event) || !Object.values(keys).flat().includes(code)) return;
    event.preventDefault();
    if (event.repeat) return;
    caps.learn(event);
    const [place, sign] = [keys.cards.indexOf(code), signs[keys.signs.indexOf(code)]];
    if (entry.table[place]) play((own) => own.pick(place));
    else if (sign) play((own) => own.choose(sign));
    else if (code === keys.undo) play((own) => own.undo());
    else if (code === keys.pass) sitting.pass(side);
  }

  /** A card's key is drawn on its place, so that the card's own name stays its number. */
  function showKeys(element: HTMLElement): void {
    void [entry.moves, open];
    const marked = {
      '.place': keys.cards,
      '.keys button': keys.signs,
      'footer button': [keys.pass, keys.undo],
    };
    for (const [selector, codes] of caps.shown ? Object.entries(marked) : [])
      for (const [index, holder] of element.querySelectorAll(selector).entries()) {
        const cap = caps.of(codes[index] ?? '');
        holder.setAttribute('data-key', cap);
        (holder.querySelector('button') ?? holder).setAttribute('aria-keyshortcuts', cap);
      }
  }

  // The focus waits in a player's own half for the next hand.
  $effect.pre(() => {
    if (!open && half?.contains(document.activeElement)) half.focus();
  });
</script>

<svelte:window {onkeydown} />

<section
  bind:this={half}
  aria-label={namesOf(match.players)[side]}
  tabindex="-1"
  {@attach pressOnLanding}
  {@attach showKeys}
>
  <RoundNews {match} {side} />
  {#key entry}
    {#if open}
      <WorkLine
        {entry}
        lesson={entry.isUntouched && match.rounds.length === 1 ? t.hand.howTo : ''}
      />
      <div class="hand">
        <Cards {entry} open row onpick={(place) => play((own) => own.pick(place))} />
      </div>
      <Keypad {entry} open onsign={(sign) => play((own) => own.choose(sign))} />
    {/if}
    <footer>
      <NamePlate {match} {side} />
      <Tool
        icon="skip"
        label={t.duel.pass}
        name={t.duel.pass}
        pressed={hand.passes}
        disabled={!open}
        onclick={() => sitting.pass(side)}
      />
      <Tool
        icon="undo"
        label={t.common.undo}
        name={t.common.undo}
        fast
        disabled={!open || entry.isUntouched}
        onclick={() => play((own) => own.undo())}
      />
    </footer>
  {/key}
</section>

<style>
  section {
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    justify-content: flex-end;
    min-height: 0;
  }
  .hand {
    display: flex;
    flex: 0 1 38vw;
    flex-direction: column;
    min-height: 0;
    margin-bottom: 0.5em;
  }
  section > :global(.keys),
  footer {
    flex: none;
    width: min(100%, 31em);
    margin-inline: auto;
  }
  footer {
    display: flex;
    align-items: center;
    gap: 0.3em;
    margin-top: min(0.6em, 0.8 * var(--dvh));
  }
  footer > :global(button) {
    flex: none;
    min-width: max(var(--tap), 3.6em);
    padding-bottom: 0.2em;
  }
  footer > :global([aria-pressed='true']) {
    background: var(--gold);
    color: var(--on-gold);
  }
  section :global([data-key]::after) {
    content: attr(data-key);
    position: absolute;
    z-index: 3;
    top: -0.35em;
    right: 0;
    min-width: 1.45em;
    border: 1px solid #b7d9d3;
    border-radius: 0.35em;
    background: #06302e;
    color: #fff;
    font-size: max(11px, min(2.2 * var(--dvh), 1.4vw));
    font-weight: 800;
    line-height: 1.3;
    text-align: center;
    pointer-events: none;
  }
  @media (orientation: landscape) {
    section {
      justify-content: center;
    }
    .hand {
      flex-basis: 15.5vw;
      margin-block: 0.3em 0.6em;
    }
    /* The work line needs two lines in half the width. */
    section > :global(p[aria-live]) {
      height: 2.5em;
    }
  }
</style>
