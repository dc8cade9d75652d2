<script lang="ts">
  import PlayingCard from '../../../../ui/display/PlayingCard.svelte';
  import { suitAt } from '../../rules/hands/hands.ts';
  import { useLetters } from './letters.ts';

  interface Props {
    cards: readonly number[];
    place: number;
    /** It is out of sight, and adds nothing to its button's text. */
    isBlank?: boolean;
  }
  const { cards, place, isBlank = false }: Props = $props();

  const letterOf = useLetters();
  const card = $derived(cards[place] ?? 0);
  const letter = $derived(!isBlank && letterOf(card));
</script>

<PlayingCard suit={suitAt(cards, place)}>
  {#if letter}<i aria-hidden="true" data-letter={letter}></i><small>{card}</small>{:else}{isBlank
      ? ''
      : card}{/if}
</PlayingCard>

<style>
  /* The letter is drawn by the style, so that the card's text stays its number. */
  i::before {
    content: attr(data-letter);
    font-style: normal;
  }
  i,
  small {
    display: block;
    text-align: center;
  }
  small {
    font-size: 0.34em;
  }
</style>
