<script lang="ts">
  import Icon from '../../../../../ui/controls/Icon.svelte';
  import { HIGHEST_CARD } from '../../../rules/arithmetic/cards.ts';
  import { t } from '../../../words/index.ts';
  import { useLetters } from '../../cards/letters.ts';

  const { onpick, onerase }: { onpick: (card: number) => void; onerase: () => void } = $props();

  const letterOf = useLetters();
</script>

<div role="group" aria-label={t.modes.pickCards} data-fast translate="no">
  {#each { length: HIGHEST_CARD }, index}
    <button class="quiet" onclick={() => onpick(index + 1)}>
      <span>{index + 1}<small aria-hidden="true" data-letter={letterOf(index + 1)}></small></span>
    </button>
  {/each}
  <button class="quiet" aria-label={t.hand.erase} onclick={onerase}><Icon name="erase" /></button>
</div>

<style>
  /* The gaps are inside the buttons, so that seven of 44 px fit the narrowest phone. */
  div {
    display: grid;
    grid-template-columns: repeat(7, 1fr);
    margin-inline: -9px;
  }
  button {
    height: max(var(--tap), 6.6 * var(--dvh));
    padding: 2px;
    font-size: min(1.2em, 6vw);
  }
  span {
    position: relative;
    display: grid;
    place-items: center;
    width: 100%;
    height: 100%;
    border: 1px solid #d6ccb4;
    border-radius: 0.4em;
    background: #fffdf8;
    color: #24211d;
    font-weight: 900;
  }
  small::before {
    content: attr(data-letter);
  }
  small {
    position: absolute;
    top: 0.1em;
    left: 0.25em;
    color: #c0332b;
    font-size: 0.55em;
  }
</style>
