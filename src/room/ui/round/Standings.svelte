<script lang="ts">
  import { pointsText, secondsText } from '../../../i18n/format.ts';
  import { t } from '../../../i18n/room/index.ts';
  import Icon from '../../../ui/controls/Icon.svelte';
  import Avatar from '../../../ui/display/Avatar.svelte';
  import TeamBadge from '../../../ui/display/TeamBadge.svelte';
  import type { RoomView, You } from '../../rules/protocol/protocol.ts';
  import { addsUp } from '../games.ts';

  const { room, you }: { room: RoomView; you?: Pick<You, 'id' | 'team'> } = $props();
  const title = $derived(room.projector ? t.room.topFive : t.room.standings);
  const detailed = $derived(!room.projector && addsUp(room));
</script>

{#if room.teams}
  <section>
    <h2>{t.common.teams} · {t.room.meanPoints}</h2>
    <table aria-label={t.common.teams}>
      <tbody>
        {#each room.teams as { team, rank, size, points } (team)}
          <tr class={{ you: team === you?.team }}>
            <td class="rank" translate="no">{rank}</td>
            <th class="text" scope="row">
              <span class="who">
                <span aria-hidden="true"><TeamBadge {team} /></span>{t.common.team(team + 1)}
              </span>
            </th>
            <!-- Beside the wall, it would push a team's name onto two lines. -->
            {#if room.phase !== 'reveal'}<td class="detail">{t.common.playerCount(size)}</td>{/if}
            <td class="points" translate="no">{pointsText(points)}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  </section>
{/if}
<!-- A projector has room for one table. -->
<section hidden={room.projector && !!room.teams}>
  <h2>{title}</h2>
  <table aria-label={title}>
    <tbody>
      {#each room.standings as { id, rank, name, points, timeMs, away, last } (id)}
        <tr class={{ you: id === you?.id }}>
          <td class="rank" translate="no">{rank}</td>
          <th class="text" scope="row">
            <span class="who">
              <Avatar {name} /><span>
                <bdi translate="no">{name}</bdi>{#if away && !room.projector}<small>
                    {` · ${t.room.away}`}
                  </small>{/if}
              </span>
            </span>
          </th>
          {#if detailed}
            <td class={['detail', room.phase === 'reveal' && last?.verdict]}>
              {#if room.phase !== 'reveal'}{secondsText(timeMs)}{:else if last}<Icon
                  name={last.verdict}
                />
                {t.common.verdicts[last.verdict]}{/if}
            </td>
          {/if}
          <td class="points" translate="no">{pointsText(points)}</td>
        </tr>
      {:else}
        <tr><td class="text">{t.room.noLeaders}</td></tr>
      {/each}
    </tbody>
  </table>
  {#if room.projector}
    <p class="total">
      <span>{t.room.classTotal}</span> <b translate="no">{pointsText(room.totalPoints)}</b>
    </p>
  {/if}
</section>

<style>
  section {
    align-self: center;
    width: min(100%, 34em);
    padding: 0.6em 0.5em 0.5em;
    border: 1px solid transparent;
    border-radius: 1.2em;
    background: var(--card);
    font-size: min(1em, 5vw);
  }
  section + section {
    margin-top: 0.5em;
  }
  h2 {
    padding: 0 0.5em 0.3em;
    color: var(--soft);
    font-size: 0.85em;
  }
  table {
    width: 100%;
    border-spacing: 0;
  }
  th,
  td {
    padding: 0.22em 0.3em;
    text-align: end;
  }
  td {
    white-space: nowrap;
  }
  td:first-child {
    padding-left: 0.5em;
    border-radius: 0.8em 0 0 0.8em;
  }
  .text {
    width: 100%;
    font-weight: 800;
    line-height: 1.1;
    text-align: start;
    overflow-wrap: anywhere;
  }
  .who {
    display: flex;
    align-items: center;
    gap: 0.45em;
  }
  .you > * {
    background: var(--tint);
  }
  .rank,
  .detail,
  small {
    color: var(--soft);
    font-weight: 500;
  }
  .detail {
    font-size: 0.85em;
  }
  .correct {
    color: var(--accent);
  }
  .wrong {
    color: var(--bad);
  }
  .points {
    min-width: 1.6em;
    padding-right: 0.45em;
    border-radius: 0 0.7em 0.7em 0;
    font-size: 1.2em;
    font-weight: 900;
  }
  .total {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin-top: 0.3em;
    padding: 0.2em 0.5em 0;
    border-top: 1px solid var(--line);
    font-weight: 800;
  }
  .total b {
    color: var(--accent);
    font-size: 1.5em;
    font-weight: 900;
  }
</style>
