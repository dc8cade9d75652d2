<script lang="ts">
  import { t as hand } from '../../../games/twenty-four/words/host/index.ts';
  import { t as room } from '../../../i18n/host/index.ts';
  import { byName } from '../../../matches/rules/class-info.ts';
  import { useRooms } from '../../../room/ui/rooms.ts';
  import Icon from '../../../ui/controls/Icon.svelte';
  import LinkPanel from '../../../ui/controls/LinkPanel.svelte';
  import Disclosure from '../../../ui/layout/Disclosure.svelte';
  import Screen from '../../../ui/layout/Screen.svelte';
  import Wait from '../../../ui/layout/Wait.svelte';
  import { live } from '../../../ui/live.svelte.ts';
  import { t } from '../../words/term/index.ts';
  import BackupReminder from '../BackupReminder.svelte';
  import MergeClasses from '../manage/MergeClasses.svelte';
  import ClassLinks from './ClassLinks.svelte';
  import NewClass from './NewClass.svelte';
  import OwnAddress from './OwnAddress.svelte';

  const { history } = useRooms();

  const list = live(history, async () => {
    const classes = byName(await history.classes()).map(async ([id, info]) => {
      const [lesson] = await history.reports(1, id);
      return { id, info, lastLessonAt: lesson?.at };
    });
    return Promise.all(classes);
  });
  const active = $derived(list.value?.filter(({ info }) => !info.archived.value) ?? []);
  const archived = $derived(list.value?.filter(({ info }) => info.archived.value) ?? []);
  let isAdding = $state(false);
</script>

<Screen title={t.common.classes}>
  {#if list.value}
    <MergeClasses />
    {#if active.length > 0}
      <ClassLinks classes={active} />
    {:else}
      <section class="panel felt centre">
        <Icon name="classes" />
        <h2>{t.classList.welcome}</h2>
        <p>{t.classList.about}</p>
      </section>
    {/if}
    <button class="primary big" onclick={() => (isAdding = true)}>
      <Icon name="plus" />{t.classList.newClass}
    </button>
    <div class="doors">
      <LinkPanel href="#/top10" title="TOP10" icon="trophy" />
      <LinkPanel href="#/reports" title={room.reports.reports} icon="chart" />
      <LinkPanel href="#/worksheet" title={hand.worksheet.worksheet} icon="cards" />
      <LinkPanel href="#/knockout" title={t.lesson.knockout} icon="duel" />
    </div>
    {#if archived.length > 0}
      <Disclosure title={t.classList.archived(archived.length)}>
        <ClassLinks classes={archived} />
      </Disclosure>
    {/if}
    <OwnAddress hasClasses={list.value.length > 0} />
    <BackupReminder />
  {:else}
    <Wait text={t.common.loading} />
  {/if}
</Screen>
{#if isAdding}<NewClass onclose={() => (isAdding = false)} />{/if}

<style>
  section.felt {
    display: grid;
    justify-items: center;
    gap: 8px;
    padding: 24px 20px;
    background: var(--paper) radial-gradient(var(--felt-middle), var(--felt-rim));
  }
  section :global(svg) {
    color: var(--gold);
    font-size: 2.2em;
  }
  section p {
    max-width: 28em;
  }
  .doors {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }
  .doors > :global(*) {
    flex: 1;
    min-width: min-content;
  }
  .doors :global(b) {
    min-width: auto;
  }
</style>
