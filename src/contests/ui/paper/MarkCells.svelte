<script lang="ts">
  import { limitPassed } from '../../../core/limits.ts';
  import { limitText } from '../../../ui/controls/limit-text.ts';
  import type { ListedPupil } from '../../class-list.ts';
  import { readPaste, type parseMark, type Pasted } from '../../rules/marks.ts';
  import { t } from '../../words/index.ts';

  interface Props {
    pupils: readonly ListedPupil[];
    /** These two are by pupil. */
    typed: Readonly<Record<string, string>>;
    read: ReadonlyMap<string, ReturnType<typeof parseMark>>;
    outOf: number;
    onchange: (changed: Record<string, string>) => void;
  }
  const { pupils, typed, read, outOf, onchange }: Props = $props();

  const inputs: HTMLInputElement[] = $state([]);
  let news = $state('');
  /** A paste that may have gone to the wrong pupils waits for the teacher's word. */
  let doubtful = $state.raw<Pasted['marks']>();

  export function focus(place: number): void {
    inputs[place]?.focus();
  }

  function onkeydown(event: KeyboardEvent, place: number): void {
    const step = { Enter: event.shiftKey ? -1 : 1, ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step || event.isComposing) return;
    event.preventDefault();
    if (place + step === pupils.length) document.getElementById('save-marks')?.focus();
    else focus(place + step);
  }

  function onpaste(event: ClipboardEvent, place: number): void {
    const text = event.clipboardData?.getData('text') ?? '';
    if (!/[\t\r\n]/.test(text.trim())) return;
    event.preventDefault();
    const limit = limitPassed(text);
    doubtful = undefined;
    if (limit) return void (news = limitText(limit));
    const { marks, note } = readPaste(text, pupils, place);
    if (note.kind === 'no-one-column') return void (news = t.marks.noOneColumn);
    if (note.kind === 'in-order' && note.lines !== note.cells) {
      [news, doubtful] = [t.marks.otherLength(note.lines, note.cells), marks];
      return;
    }
    onchange(marks);
    if (note.kind === 'in-order') news = t.marks.inOrder;
    else
      news =
        note.unmatched.length > 0
          ? t.marks.unmatched(note.unmatched.slice(0, 10).join('; '))
          : t.marks.matched;
  }

  function takeDoubtful(): void {
    onchange(doubtful ?? {});
    [news, doubtful] = [t.marks.inOrder, undefined];
  }
</script>

<p class="note">{t.marks.how}</p>
{#if news}
  <div class="notice row news">
    <p class="grow" role="alert">{news}</p>
    {#if doubtful}<button onclick={takeDoubtful}>{t.marks.pasteAnyway}</button>{/if}
  </div>
{/if}
<ol class="panel" aria-label={t.marks.marks}>
  {#each pupils as { id, label }, place (id)}
    {const mark = $derived(read.get(id))}
    <li>
      <label for="mark-{id}"><bdi translate="no">{label}</bdi></label>
      <input
        id="mark-{id}"
        bind:this={inputs[place]}
        value={typed[id] ?? ''}
        inputmode="numeric"
        enterkeyhint="next"
        autocomplete="off"
        aria-invalid={typeof mark === 'string'}
        aria-describedby={typeof mark === 'string' ? `why-${id}` : undefined}
        onfocus={({ currentTarget }) => currentTarget.select()}
        oninput={({ currentTarget }) => onchange({ [id]: currentTarget.value })}
        onkeydown={(event) => onkeydown(event, place)}
        onpaste={(event) => onpaste(event, place)}
      />
      {#if typeof mark === 'string'}<p id="why-{id}" role="alert">
          {t.marks.problems[mark](outOf)}
        </p>{/if}
    </li>
  {/each}
</ol>

<style>
  .news {
    position: sticky;
    top: 4px;
    z-index: 1;
  }
  ol {
    padding-block: 8px;
  }
  li {
    display: grid;
    grid-template-columns: 1fr 5.5em;
    align-items: center;
    gap: 0 8px;
    padding-block: 3px;
    overflow-wrap: anywhere;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  label {
    font-weight: 700;
  }
  li input[inputmode] {
    min-height: var(--tap);
    padding-inline: 0.3em;
    font-weight: 800;
    text-align: center;
    scroll-margin-block: 6em;
  }
  li input[aria-invalid='true'] {
    border-color: var(--bad);
    background: var(--bad-tint);
  }
  li p {
    grid-column: span 2;
    color: var(--bad);
    font-size: 0.9em;
    text-align: end;
  }
</style>
