<script lang="ts">
  import { expressionText, type Expression } from '../../rules/arithmetic/expression.ts';
  import Value, { widthOf } from './Value.svelte';

  /** The `gold` card is the one that wins. */
  const { part, gold = false }: { part: Expression; gold?: boolean } = $props();

  const how = $derived(expressionText(part));
  const digits = $derived(widthOf(part.value));
</script>

<!-- A card that the player made, with how. It fills its box, as a playing card does. -->
<span class={['made', { gold }]} translate="no">
  <span class="value" style:font-size="{Math.min(1.35, 3.6 / digits)}em">
    <Value value={part.value} />
  </span>
  <span class="unseen">=</span>
  <small style:font-size="{Math.max(0.25, Math.min(0.34, 4.4 / how.length))}em">{how}</small>
</span>

<style>
  .made {
    position: relative;
    display: grid;
    place-content: center;
    gap: 0.04em;
    width: 100%;
    height: 100%;
    padding-inline: 0.08em;
    border: 1px solid transparent;
    border-radius: 0.26em;
    background: #d9f2ea;
    box-shadow:
      0 0.04em 0 #9cc9bc,
      0 0.08em 0.2em #00201e40;
    color: #0a4a47;
    font-weight: 900;
    line-height: 1;
    text-align: center;
  }
  small {
    font-weight: 800;
    line-height: 1.1;
  }
  .gold {
    background: var(--gold) linear-gradient(160deg, #ffe58c, #ffc928);
    box-shadow:
      0 0.06em 0 var(--gold-edge),
      0 0 0.7em #ffd54a80;
    color: var(--on-gold);
  }
  .gold .value {
    transform: scale(1.2);
    transform-origin: bottom;
  }
</style>
