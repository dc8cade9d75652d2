<script lang="ts">
  import type { Limit } from '../../../core/limits.ts';
  import { loadWithRetries } from '../../../net/files.ts';
  import { readTableFile, TABLE_FILES } from '../../../storage/table-file.ts';
  import FileButton from '../../../ui/controls/FileButton.svelte';
  import { limitedBox } from '../../../ui/controls/limited-box.ts';
  import Wait from '../../../ui/layout/Wait.svelte';
  import { parseNames, type ListProblem, type Names } from '../../rules/register/names.ts';
  import { t } from '../../words/register/index.ts';
  import { listProblemText } from './problem-text.ts';
  import RegisterQuestion from './RegisterQuestion.svelte';

  /** `text` is a name a line. A register that is read from a file, or pasted, is turned into that. */
  let { text = $bindable() }: { text: string } = $props();
  const id = $props.id();

  const typed = $derived(parseNames(text));
  /** What keeps a file or a pasted register out of the box. */
  let held = $state.raw<ListProblem | { file: 'unreadable' | 'no-reader' }>();
  let isOpening = $state(false);

  /** A name that is in the box already is not added again, so a file can be opened twice. */
  function add(read: Names): void {
    held = 'names' in read ? undefined : read;
    if (!('names' in read)) return;
    const kept = 'names' in typed ? typed.names : [text.trimEnd()];
    const unmatched = [...kept];
    const added = read.names.filter((name) => {
      const place = unmatched.indexOf(name);
      if (place >= 0) unmatched.splice(place, 1);
      return place < 0;
    });
    text = [...kept, ...added].join('\n');
  }

  /** For a question about the text in the box. */
  function replace(read: Names): void {
    if ('names' in read || 'options' in read) text = '';
    add(read);
  }

  function refuse(limit: Limit | undefined): void {
    if (limit) held = { problem: 'too-big', limit };
  }

  async function open(file: File): Promise<void> {
    [held, isOpening] = [undefined, true];
    const read = await readTableFile(file, loadWithRetries);
    isOpening = false;
    if ('limit' in read) refuse(read.limit);
    else if ('problem' in read) held = { file: read.problem };
    else add(read.text.trim() ? parseNames(read.text) : { problem: 'no-names' });
  }

  /** A register is read by itself, or the names above it would be taken for its title. */
  function paste(event: ClipboardEvent & { currentTarget: HTMLTextAreaElement }): void {
    const pasted = event.clipboardData?.getData('text/plain') ?? '';
    const lines = pasted
      .split(/[\r\n]/)
      .map((line) => line.trim())
      .filter(Boolean);
    const read = parseNames(pasted);
    const isPlain = 'names' in read && read.names.join() === lines.join();
    if (isPlain || lines.length < 2) return;
    event.preventDefault();
    const { selectionStart, selectionEnd } = event.currentTarget;
    text = text.slice(0, selectionStart) + text.slice(selectionEnd);
    add(read);
  }
</script>

<div class="stack">
  <div class="field">
    <label for={id}>{t.register.pupils}</label>
    <textarea
      {id}
      rows="7"
      spellcheck="false"
      autocomplete="off"
      translate="no"
      aria-describedby="{id}-note"
      bind:value={text}
      oninput={() => (held = held && 'options' in held ? held : undefined)}
      onpaste={paste}
      {@attach limitedBox(refuse)}></textarea>
  </div>
  <div class="row">
    <p id="{id}-note" class="note grow" aria-live="polite">
      {'names' in typed && typed.names.length > 0
        ? t.register.count(typed.names.length)
        : t.register.hint}
    </p>
    <FileButton label={t.register.openFile} accept={TABLE_FILES} onfile={open} />
  </div>
  {#if isOpening}
    <Wait text={t.common.loading} />
  {:else if held && 'options' in held}
    <RegisterQuestion question={held} onanswer={add} oncancel={() => (held = undefined)} />
  {:else if held}
    <p class="problem" role="alert">
      {'file' in held ? t.register.fileProblems[held.file] : listProblemText(held)}
    </p>
  {:else if 'options' in typed}
    <RegisterQuestion question={typed} onanswer={replace} />
  {/if}
</div>

<style>
  .field > label {
    font-weight: 800;
  }
</style>
