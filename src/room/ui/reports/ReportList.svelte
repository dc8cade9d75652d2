<script lang="ts">
  import { dateTimeText } from '../../../i18n/format.ts';
  import { t } from '../../../i18n/host/index.ts';
  import Icon from '../../../ui/controls/Icon.svelte';
  import Screen from '../../../ui/layout/Screen.svelte';
  import Wait from '../../../ui/layout/Wait.svelte';
  import { live } from '../../../ui/live.svelte.ts';
  import { classHash } from '../hashes.ts';
  import Interlude from '../layout/Interlude.svelte';
  import { screensOf } from '../games.ts';
  import { useRooms } from '../rooms.ts';
  import { withClass } from '../round/titles.ts';

  const PAGE = 50;

  const { history } = useRooms();

  /** With no class, every report. */
  const { classId }: { classId?: string } = $props();

  let length = $state(PAGE);
  const heads = live(history, () => history.reports(length + 1, classId));
  const classes = live(history, () => history.classes());
  const nameOf = (id = ''): string | undefined => classes.value?.get(id)?.name.value;
</script>

<Screen title={withClass(t.reports.reports, nameOf(classId))} back={classId && classHash(classId)}>
  {#if heads.value && classes.value}
    <ul class="stack">
      {#each heads.value.slice(0, length) as { id, at, setup, entrants, place, classId: own } (id)}
        <li>
          <a class="panel" href="#/reports/{id}">
            <span class="grow">
              <b>{withClass(dateTimeText(at), classId ? undefined : nameOf(own))}</b>
              <span class="note">
                {screensOf(setup.game).summary(setup.settings)} · {(place === 'screen'
                  ? t.reports.teamCount
                  : t.common.playerCount)(entrants)}
              </span>
            </span><Icon name="next" />
          </a>
        </li>
      {:else}
        <li class="none"><Interlude icon="chart" text={t.reports.noReports} /></li>
      {/each}
    </ul>
    {#if heads.value.length > length}<button onclick={() => (length += PAGE)}>
        {t.reports.older}
      </button>{/if}
  {:else}
    <Wait text={t.common.loading} />
  {/if}
</Screen>

<style>
  b {
    display: block;
  }
  .none {
    padding-top: 3em;
  }
  .panel {
    display: flex;
    align-items: center;
    color: inherit;
    text-decoration: none;
  }
</style>
