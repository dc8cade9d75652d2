<script lang="ts">
  import { t } from '../../../i18n/room/index.ts';
  import Avatar from '../../../ui/display/Avatar.svelte';
  import TeamBadge from '../../../ui/display/TeamBadge.svelte';

  /** A family gets large faces, and a class a list. */
  const FEW = 8;

  interface Props {
    connected: number;
    players: readonly { id: number; name: string; away: boolean; team?: number }[];
    you?: number;
  }
  const { connected, players, you }: Props = $props();
</script>

<section>
  <h2 aria-live="polite">{t.room.connected(connected)}</h2>
  <ul class={{ few: players.length <= FEW }} aria-label={t.room.players}>
    {#each players
      .slice()
      .sort((a, b) => (a.team ?? 0) - (b.team ?? 0)) as { id, name, away, team } (id)}
      <li class={{ away, you: id === you }}>
        {#if team === undefined}<Avatar {name} />{:else}<TeamBadge {team} />{/if}<span class="name">
          <bdi translate="no">{name}</bdi>{away ? ` · ${t.room.away}` : ''}
        </span>
      </li>
    {/each}
  </ul>
</section>

<style>
  h2 {
    margin-bottom: 0.5em;
    font-size: 1.15em;
    text-align: center;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.35em;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.35em;
    max-width: 100%;
    padding: 0.12em 0.7em 0.12em 0.12em;
    border: 1px solid transparent;
    border-radius: 2em;
    background: var(--tint);
    font-weight: 800;
    animation: arrive 0.3s cubic-bezier(0.3, 1.6, 0.6, 1);
  }
  .name {
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .you {
    border-color: var(--accent);
    color: var(--accent);
  }
  .away {
    border: 1px dashed var(--edge);
    background: none;
    color: var(--soft);
    font-weight: 500;
  }
  .few li {
    flex-direction: column;
    gap: 0.15em;
    min-width: 4em;
    max-width: min(100%, 11em);
    padding: 0.4em 0.4em 0.2em;
    border-radius: 1em;
    background: none;
  }
  .few :global(.avatar) {
    font-size: 1.7em;
  }
  .few .you {
    border-color: transparent;
    background: var(--tint);
  }
  @keyframes arrive {
    from {
      transform: scale(0.6);
    }
  }
</style>
