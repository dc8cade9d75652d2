<script lang="ts">
  import Icon from '../../../ui/controls/Icon.svelte';
  import type { Trend } from '../../rules/term/trend.ts';
  import { t } from '../../words/term/index.ts';

  const { kind }: { kind: Trend | 'help' } = $props();
</script>

<span class={kind}>
  <Icon name={kind === 'help' ? 'hint' : 'arrow'} />
  {kind === 'help' ? t.term.needsHelp : t.term.trends[kind]}
</span>

<style>
  span {
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: 0.2em;
    padding: 0.1em 0.6em 0.1em 0.4em;
    border: 1px solid transparent;
    border-radius: 1em;
    color: var(--soft);
    font-size: 0.8em;
    font-weight: 500;
    white-space: nowrap;
  }
  span :global(svg) {
    font-size: 0.85em;
    transform: rotate(var(--turn, 0deg));
  }
  .steady {
    --turn: 90deg;
  }
  .improving {
    --turn: 45deg;
    background: var(--tint);
    color: var(--accent);
    font-weight: 800;
  }
  .slipping {
    --turn: 135deg;
    background: var(--bad-tint);
    color: var(--bad);
    font-weight: 800;
  }
  .help {
    background: var(--gold);
    color: var(--on-gold);
    font-weight: 800;
  }
</style>
