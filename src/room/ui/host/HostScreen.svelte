<script lang="ts">
  import { untrack } from 'svelte';
  import { GAMES } from '../../../games/catalogue.ts';
  import { t } from '../../../i18n/host/index.ts';
  import { loaded } from '../../../net/parts.ts';
  import Icon from '../../../ui/controls/Icon.svelte';
  import CardFan from '../../../ui/display/CardFan.svelte';
  import Disclosure from '../../../ui/layout/Disclosure.svelte';
  import Screen from '../../../ui/layout/Screen.svelte';
  import Wait from '../../../ui/layout/Wait.svelte';
  import Interlude from '../layout/Interlude.svelte';
  import { useRooms } from '../rooms.ts';
  import CreateRoom from './CreateRoom.svelte';
  import HostedRoom from './HostedRoom.svelte';
  import { followPlan } from './next-match.ts';

  const { hosting, choices } = useRooms();

  void hosting.resume();

  /** A room that is made on this screen has the plan in it already. */
  let isMadeHere = false;
  $effect(() => {
    const [{ state }, { plan }] = [hosting, choices];
    if (state.stage === 'clearing') isMadeHere = true;
    if (state.stage !== 'open') return;
    untrack(() => {
      choices.plan = undefined;
      if (plan && !isMadeHere) followPlan(state.room, plan, choices.setup);
      isMadeHere = false;
    });
  });
</script>

{#if hosting.state.stage === 'open'}
  <HostedRoom {...hosting.state.room} />
{:else}
  <Screen title={t.common.host} wide={hosting.state.stage !== 'elsewhere'}>
    {#if hosting.state.stage === 'looking'}
      <Wait text={t.common.loading} />
    {:else if hosting.state.stage === 'elsewhere'}
      <Interlude icon="people" text={t.host.otherTab} alert />
      <button class="primary big" onclick={() => hosting.resume(true)}>{t.host.hostHere}</button>
    {:else}
      <div class="banner felt">
        <p><b>{t.host.hostPitch}</b> {t.host.hostPitchNote}</p>
        <span class="art"><CardFan values={[2, 4]} /></span>
      </div>
      <CreateRoom />
      <Disclosure title={t.host.forTeachers}>
        <nav class="row even">
          <a class="button" href="#/top10"><Icon name="trophy" />{t.room.top10.title}</a>
          <a class="button" href="#/reports"><Icon name="chart" />{t.reports.reports}</a>
          {#each GAMES.flatMap(({ hostScreens }) => loaded(hostScreens).links?.() ?? []) as { label, hash } (hash)}
            <a class="button" href={hash}><Icon name="cards" />{label}</a>
          {/each}
        </nav>
      </Disclosure>
    {/if}
  </Screen>
{/if}

<style>
  .banner {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 14px 8px 10px 20px;
    border-radius: 24px;
    line-height: 1.2;
  }
  b {
    display: block;
    font-size: 1.6rem;
    font-weight: 900;
  }
  .art {
    flex: none;
    font-size: 24px;
  }
  nav {
    color: var(--accent);
  }
  nav a {
    flex-basis: 0;
    flex-direction: column;
    gap: 0.2em;
    min-width: max-content;
    padding: 0.6em;
    font-size: 0.9em;
  }
  @media (max-height: 700px) {
    .banner {
      display: none;
    }
  }
</style>
