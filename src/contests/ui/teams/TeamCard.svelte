<script lang="ts">
  import { teamColour } from '../../../core/players/avatar.ts';
  import { USUAL_LEVEL } from '../../../games/twenty-four/rules/hands/round.ts';
  import { isMixed } from '../../../games/twenty-four/rules/hands/settings.ts';
  import { levelOptions } from '../../../games/twenty-four/ui/hand/options.ts';
  import Select from '../../../ui/controls/Select.svelte';
  import TeamSelect from '../../../ui/controls/TeamSelect.svelte';
  import TeamBadge from '../../../ui/display/TeamBadge.svelte';
  import { MAX_TEAM_NAME } from '../../rules/teams.ts';
  import { t } from '../../words/index.ts';
  import { namesOf } from './names.ts';
  import type { TeamSetup } from './setup.svelte.ts';

  const { setup, place, isByHand }: { setup: TeamSetup; place: number; isByHand: boolean } =
    $props();

  const team = $derived(setup.teams[place]);
  const names = $derived(namesOf(setup.teams));
  const members = $derived(setup.pupils.filter(({ id }) => team?.members.includes(id)));
</script>

<li class="panel stack" style:--colour={teamColour(place)}>
  <div class="head">
    <span aria-hidden="true"><TeamBadge team={place} /></span>
    <input
      value={team?.name}
      placeholder={t.common.team(place + 1)}
      aria-label={t.teams.nameOf(place + 1)}
      maxlength={MAX_TEAM_NAME}
      autocomplete="off"
      oninput={({ currentTarget }) => setup.changeTeam(place, { name: currentTarget.value })}
    />
  </div>
  {#if isMixed(setup.settings)}
    <Select
      label={t.teams.levelOf(names[place] ?? '')}
      options={levelOptions()}
      value={team?.level ?? USUAL_LEVEL}
      onchange={(level) => setup.changeTeam(place, { level })}
    />
  {/if}
  {#if members.length > 0}
    <ul class={['row', { listed: isByHand }]} aria-label={names[place]}>
      {#each members as { id, label } (id)}
        <li>
          {#if isByHand}
            <bdi class="grow" translate="no">{label}</bdi>
            <TeamSelect
              label={t.teams.teamOf(label)}
              {names}
              team={place}
              onchange={(to) => setup.move(id, to)}
            />
          {:else}
            <button class={{ absent: setup.isAbsent(id) }} onclick={() => setup.toggleAbsent(id)}>
              <bdi translate="no">{label}</bdi>
              {#if setup.isAbsent(id)}<small>{t.teams.absent}</small>{/if}
            </button>
          {/if}
        </li>
      {/each}
    </ul>
  {/if}
</li>

<style>
  .panel {
    gap: 8px;
    padding: 10px;
    box-shadow: 0 4px 0 var(--colour);
  }
  .head {
    display: flex;
    align-items: center;
    gap: 8px;
    font-size: 1.15em;
  }
  input {
    font-weight: 800;
  }
  input::placeholder {
    color: var(--ink);
  }
  .row {
    gap: 6px;
    overflow-wrap: anywhere;
  }
  .listed li {
    display: flex;
    align-items: center;
    gap: 6px;
    width: 100%;
    font-weight: 700;
  }
  button {
    padding-inline: 0.7em;
    background: var(--well);
    box-shadow: none;
    font-weight: 700;
  }
  .absent {
    border: 1px dashed var(--edge);
    background: none;
    color: var(--soft);
  }
  .absent bdi {
    text-decoration: line-through;
  }
</style>
