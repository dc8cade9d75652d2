<script lang="ts">
  import type { ClassInfo } from '../../../matches/rules/class-info.ts';
  import IconButton from '../../../ui/controls/IconButton.svelte';
  import Screen from '../../../ui/layout/Screen.svelte';
  import type { Term } from '../../rules/term/term.ts';
  import type { SchoolClass } from '../../store/classbook.ts';
  import { t } from '../../words/term/index.ts';
  import BackupReminder from '../BackupReminder.svelte';
  import ClassSettings from '../manage/ClassSettings.svelte';
  import Strangers from '../manage/Strangers.svelte';
  import ClassHomework from '../marking/ClassHomework.svelte';
  import ClassBanner from './ClassBanner.svelte';
  import { useDesk } from './desk.svelte.ts';
  import HardestHands from './HardestHands.svelte';
  import PupilsPanel from './PupilsPanel.svelte';

  const { opened, info, term }: { opened: SchoolClass; info: ClassInfo; term: Term } = $props();

  const desk = useDesk();
  let showsSettings = $state(false);
</script>

<Screen title={info.name.value} back="#/classes">
  {#snippet actions()}
    <IconButton
      icon="settings"
      label={t.classSettings.title}
      onclick={() => (showsSettings = true)}
    />
  {/snippet}
  <ClassBanner {opened} {info} {term} />
  <BackupReminder />
  <ClassHomework {opened} />
  {#if opened.people.strangers.size > 0 && !desk.isHidden}<Strangers {opened} {term} />{/if}
  <PupilsPanel {opened} className={info.name.value} {term} />
  <HardestHands id={opened.id} hands={term.hands} canHost={!info.archived.value} />
</Screen>
{#if showsSettings}<ClassSettings {opened} {info} onclose={() => (showsSettings = false)} />{/if}
