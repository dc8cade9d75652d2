<script lang="ts">
  import { flushSync, type Snippet } from 'svelte';
  import Tool from '../../../../ui/controls/Tool.svelte';
  import { treatControlsAsNew } from '../../../../ui/input/guard.ts';
  import { isGameKey } from '../../../../ui/input/keys.ts';
  import { tableAfter, type Move } from '../../rules/answer/table.ts';
  import { cardValue, respell } from '../../rules/answer/tokens.ts';
  import { targetOf, targetText, USUAL_TARGET } from '../../rules/arithmetic/cards.ts';
  import { card, expressionText } from '../../rules/arithmetic/expression.ts';
  import { OPERATORS } from '../../rules/arithmetic/fraction.ts';
  import type { Pointer } from '../../rules/solver/pointing.ts';
  import { t } from '../../words/index.ts';
  import AnswerField from './AnswerField.svelte';
  import Cards from './Cards.svelte';
  import type { CardEntry } from './entry.svelte.ts';
  import { useEntryMode } from './entry-mode.svelte.ts';
  import Keypad from './Keypad.svelte';
  import WorkLine from './WorkLine.svelte';

  interface Props {
    entry: CardEntry;
    open: boolean;
    mayHaveNone: boolean;
    /** Asks the judge why the typed text is no answer, if it is none. A playing surface has it later. */
    check: (entry: CardEntry, told: (problem: string) => void) => void;
    typedOnly?: boolean;
    /** False where the number keys mean something else. */
    hearsKeys?: boolean;
    /** What a hint, or the first hand's guide, lights up. */
    pointer?: Pointer;
    /** The steps that the hint goes on from. */
    work?: readonly Move[];
    /** Out of sight and reach between hands. It stays mounted, so that the next is dealt quickly. */
    isPutAway?: boolean;
    /** The guide's words. */
    lesson?: string;
    /** More tools. */
    children?: Snippet;
  }
  const {
    entry,
    open,
    mayHaveNone,
    check,
    typedOnly = false,
    hearsKeys = true,
    pointer = {},
    work = [],
    isPutAway = false,
    lesson,
    children,
  }: Props = $props();

  const entryMode = useEntryMode();
  let field = $state<AnswerField>();
  let problem = $derived((void entry, ''));

  const typing = $derived(typedOnly || entryMode.typing);
  const howTo = $derived(!entryMode.hasCombined && entry.selected === null ? t.hand.howTo : '');
  /** What typed steps have made is on no card, so only the cards that are left are pointed at. */
  const pointed = $derived(
    (pointer.places ?? []).filter(
      (place) => !typing || !tableAfter(entry.cards, work)[place]?.operator,
    ),
  );

  $effect(() => {
    if (entry.flight) entryMode.hasCombined = true;
  });

  // The controls stay from hand to hand, so the guard has to be told that they mean something new.
  let isFirst = true;
  $effect(() => {
    void [entry, isPutAway];
    if (!isFirst) treatControlsAsNew();
    isFirst = false;
  });

  function setTyping(value: boolean): void {
    entryMode.typing = value;
    flushSync();
    field?.focus();
  }

  function tapped(action: () => void): void {
    entry.keys = null;
    action();
  }

  /** In brackets, a fraction can be read only one way. */
  function textOf(place: number): string {
    const text = expressionText(card(entry.cards[place] ?? 0));
    return /^\d+\//.test(text) ? `(${text})` : text;
  }

  function onedit(text: string): void {
    entry.draft = text;
    problem = '';
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const own = entry;
    check(own, (found) => {
      if (own !== entry) return;
      problem = found;
      if (open && !found) own.submit(own.draft);
    });
  }

  /** Taps have no brackets, so someone who types one is writing a whole expression. */
  function carryOnTyping(text: string): void {
    entry.abandonTaps();
    entry.draft = text;
    setTyping(true);
    field?.focus(text.length);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (!open || isPutAway || !hearsKeys || !isGameKey(event)) return;
    if (typing) return void (/^\S$/.test(event.key) && field?.focus());
    const key = respell(event.key);
    const operator = OPERATORS.find((sign) => sign === key.replace('/', '÷'));
    const typed = entry.keys === null ? null : entry.keys + key;
    if (entry.isPartOfCard(key)) entry.typeCard(key);
    else if (operator) entry.choose(operator);
    else if (event.key === 'Backspace') entry.undo();
    else if (cardValue(key) !== undefined) entry.typeCard(key);
    else if (/^[()[\]{}]$/.test(key)) carryOnTyping(typed ?? key);
    else return;
    entry.keys = event.key === 'Backspace' ? null : typed;
    event.preventDefault();
  }
</script>

<svelte:window {onkeydown} />

<form class={['entry', { typing, 'put-away': isPutAway }]} onsubmit={submit}>
  {#if targetOf(entry.cards) !== USUAL_TARGET}
    <p class="target">{t.hand.make(targetText(entry.cards))}</p>
  {/if}
  <Cards
    {entry}
    {open}
    {typing}
    {pointed}
    onpick={(place) => (typing ? field?.write(textOf(place)) : tapped(() => entry.pick(place)))}
  />
  <WorkLine entry={typing ? null : entry} {problem} lesson={lesson ?? (typing ? '' : howTo)} />
  <div class="controls">
    {#if typing && !isPutAway}<AnswerField
        bind:this={field}
        text={entry.draft}
        {open}
        {onedit}
      />{/if}
    <Keypad
      {entry}
      {open}
      pointed={pointer.undo ? 'erase' : pointer.operator}
      onsign={(sign) => tapped(() => entry.choose(sign))}
      write={typing ? (text) => field?.write(text) : undefined}
    />
    <div class="tools">
      {#if !typing}
        <Tool
          icon="undo"
          label={t.common.undo}
          disabled={!open || entry.isUntouched}
          fast
          pointed={pointer.undo}
          onclick={() => tapped(() => entry.undo())}
        />
      {:else if !typedOnly}
        <Tool icon="cards" label={t.hand.tap} onclick={() => setTyping(false)} />
      {/if}
      {#if mayHaveNone}
        <Tool
          icon="ban"
          label={t.hand.noSolution}
          disabled={!open}
          onclick={() => entry.submit(null)}
        />
      {/if}
      {@render children?.()}
      {#if !typedOnly}
        <Tool
          icon="keyboard"
          label={t.hand.type}
          pressed={typing}
          onclick={() => setTyping(true)}
        />
      {/if}
    </div>
  </div>
</form>

<style>
  .entry {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }
  .target {
    align-self: center;
    margin-bottom: 0.2em;
    padding: 0 0.7em;
    border: 2px solid var(--gold-edge);
    border-radius: 1em;
    background: var(--gold);
    color: var(--on-gold);
    font-size: max(1em, 4.2 * var(--dvh));
    font-weight: 900;
    line-height: 1.25;
  }
  .put-away {
    position: absolute;
    content-visibility: hidden;
  }
  @supports not (content-visibility: hidden) {
    .put-away {
      display: none;
    }
  }
  .controls {
    display: grid;
    gap: min(0.5em, 1 * var(--dvh));
    width: min(100%, 31em);
    margin-inline: auto;
  }
  .tools {
    display: flex;
  }
  .tools :global([aria-pressed='true']) {
    background: var(--well);
  }
  /* A ring and an arrow, so that colour is not the only sign. */
  .entry :global([data-pointed]::before),
  .entry :global([data-pointed]::after) {
    content: '';
    position: absolute;
    z-index: 2;
    pointer-events: none;
  }
  .entry :global([data-pointed]::before) {
    inset: 0;
    border-radius: inherit;
    outline: 3px dashed var(--gold);
    outline-offset: 3px;
  }
  .entry :global([data-pointed]::after) {
    --half: clamp(9px, 0.24em, 24px);
    top: calc(-1 * var(--half));
    left: calc(50% - var(--half));
    border: var(--half) solid transparent;
    border-top: calc(1.5 * var(--half)) solid #f28a47;
    border-bottom: 0;
    forced-color-adjust: none;
    animation: beckon 0.5s ease-in-out 8 alternate;
  }
  @keyframes beckon {
    to {
      transform: translateY(-45%);
    }
  }
  @media (orientation: landscape) and (max-height: 540px) {
    .controls {
      grid-template-columns: 1fr 1.1fr;
      align-items: center;
      gap: 4px 8px;
      width: min(100%, 46em);
    }
    .typing .controls > :global(.keys) {
      grid-area: 2 / span 2;
    }
  }
</style>
