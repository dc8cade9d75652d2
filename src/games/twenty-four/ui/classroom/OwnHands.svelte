<script lang="ts">
  import { untrack } from 'svelte';
  import { useStorage } from '../../../../storage/device.ts';
  import { Draft } from '../../../../storage/draft.svelte.ts';
  import { TABLE_FILES } from '../../../../storage/table-file.ts';
  import FileButton from '../../../../ui/controls/FileButton.svelte';
  import { limitText } from '../../../../ui/controls/limit-text.ts';
  import { limitedBox } from '../../../../ui/controls/limited-box.ts';
  import Dialog from '../../../../ui/layout/Dialog.svelte';
  import Wait from '../../../../ui/layout/Wait.svelte';
  import { MAX_OWN_HANDS } from '../../rules/hands/settings.ts';
  import { t } from '../../words/index.ts';
  import ColumnPicker from './ColumnPicker.svelte';
  import { ListEditor } from './list-editor.svelte.ts';
  import ListPreview from './ListPreview.svelte';

  const {
    hands,
    onchange,
    onclose,
  }: { hands: number[][]; onchange: (hands: number[][]) => void; onclose: () => void } = $props();

  const { slots } = useStorage();
  const draft = untrack(
    () => new Draft(slots, '24-hands', hands.map((cards) => cards.join(' ')).join('\n')),
  );
  const editor = new ListEditor(draft);
  const rows = $derived(editor.list?.rows ?? []);
  const found = $derived(rows.flatMap((row) => (row.kind === 'hand' ? [row.cards] : [])));
  const usable = $derived(found.slice(0, MAX_OWN_HANDS));

  function use(): void {
    draft.discard();
    onchange(usable);
  }
</script>

<Dialog title={t.list.ownHands} {onclose}>
  <label class="field">
    <span class="note">{t.list.ownHandsNote}</span>
    <textarea
      rows="5"
      bind:value={editor.text}
      spellcheck="false"
      {@attach limitedBox((limit) => editor.refuse(limit))}></textarea>
  </label>
  <FileButton label={t.list.chooseFile} accept={TABLE_FILES} onfile={(file) => editor.open(file)} />
  {#if editor.problem}
    <p class="problem" role="alert">
      {'limit' in editor.problem
        ? limitText(editor.problem.limit)
        : t.list.fileProblems[editor.problem.problem]}
    </p>
  {/if}
  {#if editor.hasFailedToLoad}
    <p class="problem" role="alert">{t.list.loadFailed}</p>
    <button type="button" onclick={() => editor.retry()}>{t.common.retry}</button>
  {:else if editor.isOpening || (editor.isLoading && editor.text)}
    <Wait text={t.common.loading} />
  {:else if rows.length > 0}
    {#if editor.list?.choice}
      <ColumnPicker choice={editor.list.choice} onpick={(columns) => editor.pick(columns)} />
    {/if}
    <ListPreview {rows} />
    {#if found.length > usable.length}
      <p class="notice" role="alert">{t.list.tooMany(found.length, usable.length)}</p>
    {/if}
  {/if}
  <button
    type="button"
    class="primary"
    disabled={usable.length === 0 || editor.isOpening}
    onclick={use}
  >
    {t.list.useHands(usable.length)}
  </button>
</Dialog>
