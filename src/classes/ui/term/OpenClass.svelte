<script lang="ts">
  import { untrack } from 'svelte';
  import { classHash } from '../../../room/ui/hashes.ts';
  import Interlude from '../../../room/ui/layout/Interlude.svelte';
  import { useRooms } from '../../../room/ui/rooms.ts';
  import Screen from '../../../ui/layout/Screen.svelte';
  import Wait from '../../../ui/layout/Wait.svelte';
  import { t } from '../../words/term/index.ts';
  import PupilPage from '../pupil/PupilPage.svelte';
  import ClassPage from './ClassPage.svelte';
  import { provideThisClass, ThisClass } from './this-class.svelte.ts';

  const { id, pupilId }: { id: string; pupilId: string | undefined } = $props();

  const thisClass = provideThisClass(
    new ThisClass(
      useRooms(),
      untrack(() => id),
    ),
  );
  const pupil = $derived(thisClass.everyone.find((each) => each.id === pupilId));
</script>

{#snippet missing(text: string, back: string, backText: string)}
  <Screen title={t.common.classes} {back}>
    <Interlude icon="classes" {text} alert />
    <a class="button primary big" href={back}>{backText}</a>
  </Screen>
{/snippet}

{#if !thisClass.isRead}
  <Screen title={t.common.classes} back="#/classes">
    <Wait text={thisClass.isErasing ? t.classSettings.erasing : t.common.loading} />
  </Screen>
{:else if !thisClass.opened.info}
  {@render missing(t.term.noClass, '#/classes', t.common.classes)}
{:else if !pupilId}
  <ClassPage />
{:else if pupil}
  <PupilPage {pupil} />
{:else}
  {@render missing(t.pupil.noPupil, classHash(id), t.pupil.toClass)}
{/if}
