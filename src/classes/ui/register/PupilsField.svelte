<script lang="ts">
  import { partMark } from '../../../tables/rules/marks.ts';
  import { Importer } from '../../../tables/ui/importer.svelte.ts';
  import ListBox from '../../../tables/ui/ListBox.svelte';
  import Preview from '../../../tables/ui/Preview.svelte';
  import { MAX_PUPILS } from '../../rules/pupils/roster.ts';
  import {
    labelled,
    proposePupils,
    readsAsOne,
    type ListedPupil,
  } from '../../rules/register/register.ts';
  import { t } from '../../words/register/index.ts';
  import { listProblemText, reasonText } from './problem-text.ts';

  interface Props {
    text: string;
    /** The names that the class has already. */
    listed: readonly string[];
    /** Those who are ticked. Undefined while there is a problem or an unanswered question. */
    pupils: ListedPupil[] | undefined;
  }
  let { text = $bindable(), listed, pupils = $bindable() }: Props = $props();

  const importer = new Importer({
    get text(): string {
      return text;
    },
    set text(typed: string) {
      text = typed;
    },
  });
  const proposal = $derived(proposePupils(importer.limit ? '' : text, listed, importer.choices));
  const { entries, items, question } = $derived(proposal);
  const problem = $derived.by(() => {
    if (question || entries.length === 0) return undefined;
    if (listed.length + items.length > MAX_PUPILS) return 'too-many';
    return items.length > 0 || entries.some(({ reason }) => reason === 'listed')
      ? undefined
      : 'no-names';
  });
  $effect(() => {
    const isReady = !(question || problem || importer.limit || importer.isOpening);
    pupils = isReady ? labelled(items, listed) : undefined;
  });

  /** A file is added to what is in the box, and only once. */
  function after(added: string): string {
    const [own, more] = [text.trimEnd(), added.replace(/\r\n?/g, '\n').trimEnd()];
    if (own === more || own.endsWith(`${partMark()}\n${more}`)) return text;
    return own ? [own, partMark(), more].join('\n') : more;
  }

  /** A register is read by itself, or the names above it would be taken for its title. */
  function onpaste(event: ClipboardEvent & { currentTarget: HTMLTextAreaElement }): void {
    const pasted = event.clipboardData?.getData('text/plain') ?? '';
    const { selectionStart, selectionEnd } = event.currentTarget;
    const [before, rest] = [text.slice(0, selectionStart), text.slice(selectionEnd)];
    if (!(before + rest).trim() || !/[\r\n]/.test(pasted.trim())) return;
    event.preventDefault();
    // On lines of its own, or its first name would run on from the last.
    const parts = [before.trimEnd(), pasted.trimEnd(), rest.replace(/^\n+/, '')].filter(Boolean);
    importer.text = readsAsOne(parts)
      ? parts.join('\n')
      : [(before + rest).trimEnd(), partMark(), pasted].join('\n');
  }
</script>

<div class="stack">
  <ListBox
    {importer}
    label={t.register.pupils}
    isLabelShown
    note={entries.length > 0 ? t.register.count(items.length) : t.register.hint}
    fileLabel={t.register.openFile}
    place={after}
    {onpaste}
  />
  {#if problem}<p class="problem" role="alert">{listProblemText({ problem })}</p>{/if}
  {#if entries.length > 0}
    <Preview
      {importer}
      {proposal}
      words={t.register}
      explain={reasonText}
      textOf={({ name }) => name}
    />
  {/if}
</div>
