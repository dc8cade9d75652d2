<script lang="ts">
  import type { Motion } from '../../rules/position.ts';
  import { t } from '../../words/index.ts';

  interface Props {
    score: string;
    /** The move that led to the score. */
    motion: Motion | null;
    /** What the score is measured against. */
    beside: { label: string; value: string; gold?: boolean };
  }
  const { score, motion, beside }: Props = $props();

  /** The last move that scored. Its points fade over the next one, so fast play can be read. */
  let scoring = $state.raw<Motion | null>(null);
  $effect.pre(() => {
    if (motion?.points !== 0) scoring = motion;
  });
</script>

<div class="scoreboard">
  <dl>
    <div>
      <dt>{t.common.score}</dt>
      <dd class="score" translate="no" style:--length={score.length}>{score}</dd>
    </div>
  </dl>
  <p aria-hidden="true" translate="no">
    {#if scoring}
      {#key scoring}<span class={{ stale: scoring !== motion }}>+{scoring.points}</span>{/key}
    {/if}
  </p>
  <dl class="beside">
    <div>
      <dt>{beside.label}</dt>
      <dd class={{ gold: beside.gold }} translate="no">{beside.value}</dd>
    </div>
  </dl>
</div>

<style>
  .scoreboard {
    position: relative;
    display: flex;
    grid-area: scores;
    align-items: flex-end;
    height: calc(var(--score-size) + 1em);
    margin-bottom: 0.4em;
    padding-inline: 0.25em;
    white-space: nowrap;
    contain: size layout;
  }
  dl {
    flex: none;
  }
  dt {
    color: var(--soft);
    font-size: 0.9em;
    line-height: 1.1;
  }
  dd {
    font-weight: 900;
    line-height: 1;
  }
  .score {
    font-size: min(var(--score-size), 5.8 * var(--score-size) / var(--length));
    letter-spacing: -0.02em;
  }
  p {
    flex: 1;
    height: 1.9em;
    padding-left: 0.4em;
    color: light-dark(#b93a1d, #ffab70);
    font-size: 1.15em;
    font-weight: 900;
    line-height: 1;
  }
  :global(.felt) p {
    color: var(--gold);
  }
  span {
    display: inline-block;
    transition: opacity 0.5s;
    animation: rise 0.25s ease-out;
  }
  .stale {
    opacity: 0;
  }
  .beside div {
    display: grid;
    justify-items: end;
  }
  .beside dd {
    margin-right: -0.2em;
    padding: 0.12em 0.2em;
    border-radius: 0.4em;
    font-size: 1.2em;
  }
  .gold {
    background: var(--gold);
    color: var(--on-gold);
  }
  @keyframes rise {
    from {
      transform: translateY(0.7em) scale(0.7);
    }
  }
</style>
