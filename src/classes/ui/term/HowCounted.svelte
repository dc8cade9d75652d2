<script lang="ts">
  import Disclosure from '../../../ui/layout/Disclosure.svelte';
  import { FEWEST_HANDS, LATEST_HANDS } from '../../rules/term/help.ts';
  import { RECENT_ACTIVITIES } from '../../rules/term/term.ts';
  import { TREND_DAYS, TREND_HANDS } from '../../rules/term/trend.ts';
  import { t } from '../../words/term/index.ts';

  const { columns } = $derived(t.term);
  const notes = $derived([
    [columns.lessons, t.counting.lessons],
    [columns.solved, t.counting.solved],
    [columns.share, t.counting.share],
    [columns.time, t.counting.time],
    [columns.level, t.counting.level],
    [columns.trend, t.counting.trend(TREND_HANDS, TREND_DAYS, RECENT_ACTIVITIES)],
    [t.term.needsHelp, t.counting.help(LATEST_HANDS, FEWEST_HANDS)],
  ]);
</script>

<Disclosure title={t.counting.title}>
  <dl>
    {#each notes as [name, note] (name)}
      <dt>{name}</dt>
      <dd class="note">{note}</dd>
    {/each}
  </dl>
</Disclosure>

<style>
  dt {
    margin-top: 8px;
    font-weight: 800;
  }
</style>
