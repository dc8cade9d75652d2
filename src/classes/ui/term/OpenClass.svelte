<script lang="ts">
  import { useRooms } from '../../../room/ui/rooms.ts';
  import Screen from '../../../ui/layout/Screen.svelte';
  import Wait from '../../../ui/layout/Wait.svelte';
  import { live } from '../../../ui/live.svelte.ts';
  import { classHash } from '../../../room/ui/hashes.ts';
  import { termOf } from '../../rules/term/term.ts';
  import { t } from '../../words/term/index.ts';
  import PupilPage from '../pupil/PupilPage.svelte';
  import ClassPage from './ClassPage.svelte';
  import { dayOf } from './dates.ts';
  import { provideDesk, Desk } from './desk.svelte.ts';
  import Missing from './Missing.svelte';

  const { id, pupil }: { id: string; pupil: string | undefined } = $props();

  const desk = provideDesk(new Desk(useRooms(), () => id));
  const { book } = desk;
  // An erasure changes every match in turn, and each change would have the class read again.
  const reading = live(book, async () => (desk.isErasing ? undefined : book.open(id)));
  const opened = $derived(reading.value);
  const term = $derived(opened && termOf(opened, dayOf));
  const own = $derived(opened?.people.pupils.get(pupil ?? ''));
  const figures = $derived(term?.pupils.find((each) => each.id === pupil));
</script>

{#if desk.isErasing || !opened || !term}
  <Screen title={t.common.classes} back="#/classes">
    <Wait text={desk.isErasing ? t.classSettings.erasing : t.common.loading} />
  </Screen>
{:else if !opened.info}
  <Missing text={t.term.noClass} back="#/classes" backText={t.common.classes} />
{:else if !pupil}
  <ClassPage {opened} info={opened.info} {term} />
{:else if own && figures}
  <PupilPage {opened} className={opened.info.name.value} {term} pupil={own} {figures} />
{:else}
  <Missing text={t.pupil.noPupil} back={classHash(id)} backText={t.pupil.toClass} />
{/if}
