<script lang="ts">
  import { untrack } from 'svelte';
  import { classHash } from '../../../room/ui/hashes.ts';
  import { useRooms } from '../../../room/ui/rooms.ts';
  import Columns from '../../../ui/layout/Columns.svelte';
  import Screen from '../../../ui/layout/Screen.svelte';
  import Wait from '../../../ui/layout/Wait.svelte';
  import { t } from '../../words/index.ts';
  import { ChosenClass } from '../chosen-class.svelte.ts';
  import ClassField from '../ClassField.svelte';
  import CheckAnswer from './CheckAnswer.svelte';
  import MarkSheet from './MarkSheet.svelte';

  const { path }: { path: string[] } = $props();
  /** The paper whose marks are being changed. */
  const id = untrack(() => path[0]);

  const chosen = new ChosenClass();
  const { list } = $derived(chosen);
  let isRead = $state(!id);
  if (id)
    void useRooms()
      .history.read(id)
      .then((match) => {
        if (match) chosen.id = match.classId.value;
        isRead = true;
      });
  const paper = $derived(list?.papers.find((each) => each.id === id));
</script>

<Screen title={t.marks.title} back={list ? classHash(list.id) : '#/classes'} wide>
  <Columns share={0.6}>
    {#snippet first()}
      {#if !id}<ClassField {chosen} />{/if}
      {#if !isRead || list === undefined || !chosen.classes}
        <Wait text={t.common.loading} />
      {:else if id && !paper}
        <p class="problem" role="alert">{t.marks.noPaper}</p>
      {:else if !list}
        <p class="notice">{chosen.classes.size > 0 ? t.marks.pickClass : t.marks.needsClass}</p>
        <a class="button" href="#/classes">{t.common.classes}</a>
      {:else if list.pupils.length === 0}
        <p class="notice">{t.marks.noPupils}</p>
      {:else}
        {#key list.id}<MarkSheet {list} {paper} />{/key}
      {/if}
    {/snippet}
    {#snippet second()}<CheckAnswer />{/snippet}
  </Columns>
</Screen>
