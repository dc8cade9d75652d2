<script lang="ts">
  import { byName } from '../../../matches/rules/class-info.ts';
  import { classHash } from '../../../room/ui/hashes.ts';
  import { live } from '../../../ui/live.svelte.ts';
  import { shell } from '../../../ui/shell.svelte.ts';
  import { comeBack, leave } from '../../rules/pupils/changes.ts';
  import type { Pupil } from '../../rules/pupils/people.ts';
  import { MAX_PUPILS } from '../../rules/pupils/roster.ts';
  import { movePupil } from '../../store/moves.ts';
  import { t } from '../../words/term/index.ts';
  import PickOne from '../manage/PickOne.svelte';
  import { useThisClass } from '../term/this-class.svelte.ts';

  const { pupil }: { pupil: Pupil } = $props();

  const thisClass = useThisClass();
  const { book } = thisClass;
  const classes = live(book, () => book.history.classes());
  const options = $derived(
    byName(classes.value ?? new Map()).flatMap(([value, { name, archived }]) =>
      archived.value || value === thisClass.opened.id ? [] : { value, text: name.value },
    ),
  );
  const { id, label, entry } = $derived(pupil);
  const movedTo = $derived(classes.value?.has(entry.left.value?.to ?? '') && entry.left.value?.to);
  const pageIn = (classId: string): string => `${classHash(classId)}/pupil/${id}`;
  let isMoving = $state(false);

  async function move(to: string): Promise<void> {
    const [page, news] = [pageIn(to), t.pupil.moved(pupil.name)];
    if ((await book.open(to)).people.pupils.size >= MAX_PUPILS)
      return shell.say(t.pupil.full(MAX_PUPILS));
    await movePupil(book, thisClass.id, id, to, Date.now());
    shell.say(news);
    location.replace(page);
  }
</script>

{#if movedTo}
  <a class="button" href={pageIn(movedTo)}>{t.pupil.toNewClass}</a>
{:else if entry.left.value}
  <button onclick={() => thisClass.change(comeBack(id), t.pupil.isBack(label))}>
    {t.pupil.comeBack}
  </button>
{:else}
  {#if options.length > 0}<button onclick={() => (isMoving = true)}>{t.pupil.moveTo}</button>{/if}
  <button onclick={() => thisClass.change(leave(id), t.pupil.hasLeft(label))}>
    {t.pupil.leave}
  </button>
{/if}
{#if isMoving}
  <PickOne
    title={t.pupil.moveTo}
    note={t.pupil.moveNote(label)}
    label={t.pupil.newClass}
    action={t.pupil.move}
    {options}
    onpick={move}
    onclose={() => (isMoving = false)}
  />
{/if}
