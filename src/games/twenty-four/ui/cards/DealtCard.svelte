<script lang="ts">
  import PlayingCard from '../../../../ui/display/PlayingCard.svelte';
  import { valueOf, type Cards } from '../../rules/arithmetic/cards.ts';
  import { suitAt } from '../../rules/hands/hands.ts';
  import { useLetters } from './letters.ts';
  import Value, { widthOf } from './Value.svelte';

  interface Props {
    cards: Cards;
    place: number;
    /** It is out of sight, and adds nothing to its button's text. */
    isBlank?: boolean;
  }
  const { cards, place, isBlank = false }: Props = $props();

  const letterOf = useLetters();
  const card = $derived(cards[place] ?? 0);
  const value = $derived(valueOf(card));
  const width = $derived(widthOf(value));
  const letter = $derived(!isBlank && letterOf(card));
</script>

<PlayingCard suit={suitAt(cards, place)}>
  {#if letter}<i aria-hidden="true" data-letter={letter}></i><small>
      {card}
    </small>{:else if !isBlank}<span style:font-size={width > 2 ? `${2.4 / width}em` : undefined}>
      <Value {value} />
    </span>{/if}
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
