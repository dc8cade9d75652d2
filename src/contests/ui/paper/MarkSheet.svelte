<script lang="ts">
  import { untrack } from 'svelte';
  import * as v from 'valibot';
  import { plainText } from '../../../core/digits.ts';
  import { randomText, secureRandom } from '../../../core/random.ts';
  import { lastPaper, MAX_TITLE } from '../../../games/twenty-four/ui/classroom/last-paper.ts';
  import { deleteMatch } from '../../../matches/store/edits.ts';
  import { classHash } from '../../../room/ui/hashes.ts';
  import { useRooms } from '../../../room/ui/rooms.ts';
  import { useStorage } from '../../../storage/device.ts';
  import Choice from '../../../ui/controls/Choice.svelte';
  import Confirm, { type Question } from '../../../ui/layout/Confirm.svelte';
  import { shell } from '../../../ui/shell.svelte.ts';
  import type { ClassList } from '../../class-list.ts';
  import { MOST_HANDS, paperMatch, parseMark } from '../../rules/marks.ts';
  import { t } from '../../words/index.ts';
  import MarkCells from './MarkCells.svelte';

  const DraftSchema = v.object({
    /** Saving it twice makes one paper. */
    id: v.string(),
    title: v.string(),
    outOf: v.string(),
    isByName: v.boolean(),
    /** By pupil, as typed. */
    marks: v.record(v.string(), v.string()),
  });

  const { list, paper }: { list: ClassList; paper: ClassList['papers'][number] | undefined } =
    $props();

  const { history } = useRooms();
  const { slots } = useStorage();
  const kept = untrack(() => slots.json(`draft/marks/${paper?.id ?? list.id}`, DraftSchema));
  function asSaved(): v.InferOutput<typeof DraftSchema> {
    const { title = '', outOf = 20 } = paper ?? lastPaper(slots).read() ?? {};
    const marks = Object.fromEntries(
      [...(paper?.marks ?? [])].map(([id, mark]) => [id, `${mark}`]),
    );
    const id = paper?.id ?? randomText(12, secureRandom);
    return { id, title, outOf: `${outOf}`, isByName: false, marks };
  }
  let draft = $state.raw(kept.read() ?? asSaved());
  let isLeftOver = $state(kept.read() !== undefined);
  let cells = $state<MarkCells>();
  let problem = $state('');
  let question = $state.raw<Question | null>(null);

  const pupils = $derived(draft.isByName ? list.byName : list.pupils);
  const isSorted = $derived(list.pupils.every(({ id }, place) => list.byName[place]?.id === id));
  const outOf = $derived(Number(plainText(draft.outOf)));
  const isTotalBad = $derived(!Number.isInteger(outOf) || outOf < 1 || outOf > MOST_HANDS);
  const read = $derived(
    new Map(
      pupils.map(({ id }) => [
        id,
        parseMark(draft.marks[id] ?? '', isTotalBad ? MOST_HANDS : outOf),
      ]),
    ),
  );
  const marks = $derived(
    new Map(
      [...read].flatMap(([id, mark]) => (typeof mark === 'number' ? [[id, mark] as const] : [])),
    ),
  );

  function change(changes: Partial<typeof draft>): void {
    problem = '';
    kept.write((draft = { ...draft, ...changes }));
  }

  function discard(): void {
    kept.write(undefined);
    [draft, isLeftOver] = [asSaved(), false];
  }

  async function save(): Promise<void> {
    const bad = pupils.findIndex(({ id }) => typeof read.get(id) === 'string');
    problem = isTotalBad
      ? t.marks.badTotal(MOST_HANDS)
      : bad >= 0
        ? t.marks.mendFirst
        : marks.size === 0
          ? t.marks.none
          : '';
    if (problem) return cells?.focus(bad);
    const [{ id }, count] = [draft, marks.size];
    const own = { title: draft.title.trim() || t.marks.untitled, outOf };
    const match = paper && (await history.read(id));
    await history.save(id, paperMatch(list, own, marks, Date.now(), match && { id, match }));
    leave(t.marks.saved(count));
  }

  function leave(news: string): void {
    kept.write(undefined);
    shell.say(news);
    location.replace(classHash(list.id));
  }

  function askToDelete(): void {
    const run = async (): Promise<void> => {
      await deleteMatch(history, draft.id, Date.now());
      leave(t.marks.deleted);
    };
    question = { text: t.marks.deleteAsk, action: t.marks.delete, run };
  }
</script>

{#if isLeftOver}
  <div class="notice row">
    <p class="grow">{t.marks.unsaved}</p>
    <button onclick={discard}>{t.marks.discard}</button>
  </div>
{/if}
<div class="about">
  <label class="field">
    {t.marks.paper}
    <input
      value={draft.title}
      placeholder={t.marks.untitled}
      maxlength={MAX_TITLE}
      autocomplete="off"
      oninput={({ currentTarget }) => change({ title: currentTarget.value })}
    />
  </label>
  <label class="field">
    {t.marks.outOf}
    <input
      value={draft.outOf}
      inputmode="numeric"
      aria-invalid={isTotalBad}
      autocomplete="off"
      oninput={({ currentTarget }) => change({ outOf: currentTarget.value })}
    />
  </label>
</div>
{#if !isSorted}
  <Choice
    label={t.marks.order}
    labelled={false}
    options={[
      { value: false, text: t.marks.asListed },
      { value: true, text: t.marks.byName },
    ]}
    value={draft.isByName}
    onchange={(isByName) => change({ isByName })}
  />
{/if}
<MarkCells
  bind:this={cells}
  {pupils}
  typed={draft.marks}
  {read}
  {outOf}
  onchange={(changed) => change({ marks: { ...draft.marks, ...changed } })}
/>
{#if problem}<p class="problem" role="alert">{problem}</p>{/if}
<button id="save-marks" class="primary big" onclick={save}>{t.marks.save}</button>
<p class="note centre">{t.marks.count(marks.size, pupils.length)}</p>
{#if paper}<button class="quiet danger" onclick={askToDelete}>{t.marks.delete}</button>{/if}
<Confirm bind:question />

<style>
  .about {
    display: grid;
    grid-template-columns: 1fr 6em;
    gap: 10px;
  }
</style>
