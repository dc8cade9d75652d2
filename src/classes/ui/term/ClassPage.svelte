<script lang="ts">
  import IconButton from '../../../ui/controls/IconButton.svelte';
  import Columns from '../../../ui/layout/Columns.svelte';
  import Screen from '../../../ui/layout/Screen.svelte';
  import { t } from '../../words/term/index.ts';
  import BackupReminder from '../BackupReminder.svelte';
  import ClassSettings from '../manage/ClassSettings.svelte';
  import LastChange from '../manage/LastChange.svelte';
  import Strangers from '../manage/Strangers.svelte';
  import ClassHomework from '../marking/ClassHomework.svelte';
  import ClassBanner from './ClassBanner.svelte';
  import ClassContests from './ClassContests.svelte';
  import { useThisClass } from './this-class.svelte.ts';
  import HardestHands from './HardestHands.svelte';
  import MethodsPanel from './MethodsPanel.svelte';
  import PupilsPanel from './PupilsPanel.svelte';

  const thisClass = useThisClass();
  let showsSettings = $state(false);
</script>

<Screen title={thisClass.name} back="#/classes" wide>
  {#snippet actions()}
    <IconButton
      icon="settings"
      label={t.classSettings.title}
      onclick={() => (showsSettings = true)}
    />
  {/snippet}
  <Columns share={1.5}>
    {#snippet first()}<ClassBanner />
      <BackupReminder />
      <ClassHomework />
      <ClassContests />
      <LastChange />
      {#if thisClass.opened.people.strangers.size > 0 && !thisClass.isHidden}<Strangers />{/if}
    {/snippet}{#snippet second()}<PupilsPanel />
      <MethodsPanel figures={thisClass.term.methods} isClass />
      <HardestHands />{/snippet}
  </Columns>
</Screen>
{#if showsSettings}<ClassSettings onclose={() => (showsSettings = false)} />{/if}
