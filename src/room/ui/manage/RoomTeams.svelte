<script lang="ts">
  import { TEAM_COUNTS } from '../../../core/players/teams.ts';
  import { t } from '../../../i18n/host/index.ts';
  import Select from '../../../ui/controls/Select.svelte';
  import type { HostState } from '../host/host-state.svelte.ts';

  const { host }: { host: HostState } = $props();

  const { teams, room } = $derived(host.view);
  const draw = (count: number): void => host.command({ type: 'draw-teams', count });
</script>

{#if room.phase === 'lobby' || room.phase === 'final'}
  <div class="row">
    <Select
      label={t.common.teams}
      options={[0, ...TEAM_COUNTS].map((value) => ({
        value,
        text: value ? t.reports.teamCount(value) : t.host.noTeams,
      }))}
      value={teams}
      onchange={draw}
    />
    {#if teams > 0}<button onclick={() => draw(teams)}>{t.host.drawAgain}</button>{/if}
  </div>
{/if}

<style>
  div {
    align-items: end;
  }
  button {
    min-height: 48px;
  }
</style>
