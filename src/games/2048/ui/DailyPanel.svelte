<script lang="ts">
  import { countText } from '../../../i18n/format.ts';
  import { useOwnStorage } from '../../../players/players.svelte.ts';
  import Icon from '../../../ui/controls/Icon.svelte';
  import { Today } from '../../../ui/today.svelte.ts';
  import { DAILY_HASH } from '../rules/daily.ts';
  import { bests } from '../store/records.ts';
  import { t } from '../words/index.ts';

  const { records } = useOwnStorage();
  const today = new Today();
  let best = $state(0);
  $effect(() => void records.read(bests, today.date).then((read) => (best = read?.best ?? 0)));
</script>

<a class="panel" href={DAILY_HASH}>
  <b>{t.dailyTiles.today}</b>
  {#if best > 0}<small><Icon name="correct" />{countText(best)}</small>{/if}
</a>

<style>
  a {
    display: grid;
    flex: 0 1 auto;
    align-content: center;
    width: min(6.6em, 23vw);
    padding: 0.3em;
    color: inherit;
    font-size: min(1em, 4.2vw);
    line-height: 1.2;
    text-align: center;
    text-decoration: none;
  }
  small {
    color: var(--soft);
    font-size: 0.85em;
  }
</style>
