<script lang="ts">
  import type { ClipboardEventHandler } from 'svelte/elements';
  import { t } from '../../i18n/common/index.ts';
  import FileButton from '../../ui/controls/FileButton.svelte';
  import { limitText } from '../../ui/controls/limit-text.ts';
  import { limitedBox } from '../../ui/controls/limited-box.ts';
  import Wait from '../../ui/layout/Wait.svelte';
  import { TABLE_FILES } from '../files/table-file.ts';
  import type { Importer } from './importer.svelte.ts';

  interface Props {
    importer: Importer;
    /** Shown above the box, unless the dialog's title says it already. */
    label: string;
    isLabelShown?: boolean;
    note: string;
    fileLabel: string;
    place?: (text: string) => string;
    onpaste?: ClipboardEventHandler<HTMLTextAreaElement>;
  }
  const { importer, label, isLabelShown, note, fileLabel, place, onpaste }: Props = $props();
  const id = $props.id();
  const { problem } = $derived(importer);
</script>

<div class="field">
  <label for={id} class={{ unseen: !isLabelShown }}>{label}</label>
  <textarea
    {id}
    rows="5"
    spellcheck="false"
    autocomplete="off"
    translate="no"
    aria-describedby="{id}-note"
    bind:value={() => importer.text, (text) => (importer.text = text)}
    {onpaste}
    {@attach limitedBox((limit) => importer.refuse(limit))}></textarea>
</div>
<div class="row">
  <p id="{id}-note" class="note" aria-live="polite">{note}</p>
  <FileButton
    label={fileLabel}
    accept={TABLE_FILES}
    onfile={(file) => importer.open(file, place)}
  />
</div>
{#if importer.isOpening}
  <Wait text={t.common.loading} />
{:else if problem}
  <p class="problem" role="alert">
    {'limit' in problem ? limitText(problem.limit) : t.fileProblems[problem.problem]}
  </p>
{/if}

<style>
  .field > label {
    font-weight: 800;
  }
  /* A row of a table stays on one line, so the lines are those that the preview counts. */
  textarea {
    overflow: auto;
    white-space: pre;
    tab-size: 4;
  }
  .note {
    flex: 1 1 8em;
  }
</style>
