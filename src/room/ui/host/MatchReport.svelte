<script lang="ts">
  import { t } from '../../../i18n/host/index.ts';
  import { resultsOf } from '../../../matches/rules/match.ts';
  import { accountOf } from '../../rules/account.ts';
  import ReportActions from '../reports/ReportActions.svelte';
  import type { HostState } from './host-state.svelte.ts';

  const { host }: { host: HostState } = $props();

  const { matchId } = $derived(host.view);
  const match = $derived.by(() => {
    const { room, game } = host.session.host;
    return host.view.matchId && room.match ? accountOf(room, room.match, game, Date.now()) : null;
  });
</script>

{#if match && match.rounds.length > 0}
  <div class="row even">
    <a class="button" href="#/reports/{matchId}">{t.reports.report}</a>
    <ReportActions
      report={{ match, results: resultsOf(match) }}
      className={host.view.room.className}
    />
  </div>
{/if}

<style>
  div {
    align-self: center;
    gap: 6px;
    width: min(100%, 40em);
    font-size: min(0.85em, 4vw, max(1rem, 1.1vw));
  }
</style>
