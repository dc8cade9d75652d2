<script lang="ts">
  import type { ComponentProps, Snippet } from 'svelte';
  import { t } from '../../../i18n/room/index.ts';
  import Named from '../../../ui/display/Named.svelte';
  import { fitText } from '../../../ui/layout/fit-text.ts';
  import type { HostState } from '../host/host-state.svelte.ts';
  import Invitation from '../host/Invitation.svelte';
  import Stage from '../layout/Stage.svelte';
  import WaitingFor from '../manage/WaitingFor.svelte';
  import { hostScreensOf, levelsIn, screensOf } from '../games.ts';
  import Results from '../round/Results.svelte';
  import Roster from '../round/Roster.svelte';
  import Standings from '../round/Standings.svelte';
  import ProjectorRound from './ProjectorRound.svelte';

  interface Props {
    host: HostState;
    players: ComponentProps<typeof Roster>['players'];
    controls: Snippet;
    extras: Snippet;
    ontop10: () => void;
  }
  const { host, players, controls, extras, ontop10 }: Props = $props();

  const { room, tally } = $derived(host.view);
  const { round } = $derived(room);
  const { Wall } = $derived(hostScreensOf(room.game));
  const words = $derived(screensOf(room.game).roundWords());
  const solved = $derived(words.solved?.(tally.solved, tally.players));
</script>

{#snippet leaders()}
  {#if solved}
    <p class="solved">{solved}</p>
  {:else if room.standings[0]?.last?.wins}
    <p class="solved"><Named say={t.room.wasFirst} name={room.standings[0].name} /></p>
  {/if}
  <!-- Beside a count for each hand, the leaders' names would say who had which. -->
  {#if levelsIn(room).length === 0}<Standings {room} />{/if}
{/snippet}

{#if round && room.phase === 'round'}
  <ProjectorRound {host} {round} {controls} />
{:else if round && room.phase === 'reveal'}
  <WaitingFor {host} offersEnd={false} />
  <Stage label={t.room.results} share={0.68} second={leaders} sheet={controls}>
    <Wall deal={round.deal} reveal={round.reveal} />
  </Stage>
{:else if round}
  <Results {room} {tally} {ontop10} {extras} {controls} />
{:else}
  <Stage label={t.room.room} share={0.43} sheet={controls}>
    <Invitation {host} large />
    {#snippet second()}
      <div class="frame">
        <div {@attach fitText}><Roster connected={room.connected} {players} /></div>
      </div>
    {/snippet}
  </Stage>
{/if}

<style>
  .frame {
    flex: 1 1 auto;
    min-height: 0;
  }
  .solved {
    color: var(--accent);
    font-size: 1.6em;
    font-weight: 900;
    line-height: 1.15;
    text-align: center;
  }
</style>
