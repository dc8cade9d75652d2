<script lang="ts" generics="Item, Reason extends string">
  import type { Snippet } from 'svelte';
  import type { Attachment } from 'svelte/attachments';
  import type { Entry, Proposal } from '../rules/proposal.ts';
  import { filled } from '../rules/rows.ts';
  import { t } from '../words/index.ts';
  import type { Importer } from './importer.svelte.ts';

  /** A wrong file can have thousands of lines, and the first ones tell the story. */
  const PAGE = 500;

  interface Props {
    importer: Importer;
    entries: Proposal<Item, Reason>['entries'];
    explain: (reason: Reason, detail: string) => string;
    textOf: (item: Item) => string;
    show?: Snippet<[Item]>;
  }
  const { importer, entries, explain, textOf, show }: Props = $props();

  let pages = $state(1);
  const shown = $derived(entries.filter(({ isDoubtful }, at) => isDoubtful || at < pages * PAGE));
  /** Brought into view, until the teacher starts to tick. */
  const firstDoubt = $derived(
    !importer.choices.ticks && entries.find(({ isDoubtful }) => isDoubtful)?.key,
  );

  function why({ reason, detail = '' }: Entry<Item, Reason>): string {
    if (reason === 'heading' || reason === 'hidden')
      return t.table.reasons[reason as 'heading' | 'hidden'];
    return reason ? explain(reason, detail.slice(0, 20)) : '';
  }

  /** Within the list alone: the dialog stays where the teacher is typing. */
  const reveal: Attachment<HTMLElement> = (line) =>
    line.parentElement?.scrollTo({ top: line.offsetTop - 40 });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<ol class="scroll" aria-label={t.table.preview} tabindex="0">
  {#each shown as entry (entry.key)}
    {const { key, row, item, isTicked, isDoubtful } = $derived(entry)}
    <li class={{ doubtful: isDoubtful, ticked: isTicked }} {@attach key === firstDoubt && reveal}>
      <label data-line={row.line}>
        {#if item}
          <input
            type="checkbox"
            data-fast
            checked={!!isTicked}
            onchange={() => importer.choose('ticks', { [key]: !isTicked })}
          />
        {/if}
        <span class="what">
          <span class="unseen">{t.table.line(row.line)}</span>
          {#if item && show}
            {@render show(item)}
          {:else}
            <bdi translate="no">
              {item && (isTicked || entry.reason !== 'heading')
                ? textOf(item)
                : filled(row).join(' · ').slice(0, 200)}
            </bdi>
          {/if}
          {#if entry.reason}
            <span
              class={['note', { danger: !item && !['heading', 'hidden'].includes(entry.reason) }]}
            >
              {#if isDoubtful}<b>{t.table.check}</b>{/if}
              {why(entry)}
            </span>
          {/if}
        </span>
      </label>
    </li>
  {/each}
</ol>
{#if shown.length < entries.length}
  <button type="button" onclick={() => pages++}>
    {t.table.more(entries.length - shown.length)}
  </button>
{/if}

<style>
  ol {
    position: relative;
    flex: none;
    max-height: calc(32 * var(--dvh));
    border: 1px solid var(--line);
    border-radius: 14px;
    background: var(--card);
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  .doubtful {
    background: var(--warn-tint);
  }
  label {
    display: grid;
    grid-template-columns: 24px 1fr auto;
    align-items: center;
    gap: 10px;
    min-height: var(--tap);
    padding: 4px 12px;
    line-height: 1.25;
  }
  label::after {
    content: attr(data-line);
    color: var(--soft);
    font-size: 0.8em;
  }
  input {
    width: 24px;
    height: 24px;
  }
  .what {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    grid-column: 2;
    align-items: center;
    gap: 2px 10px;
  }
  bdi {
    overflow: hidden;
    color: var(--soft);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .ticked bdi {
    color: inherit;
    font-weight: 800;
    white-space: normal;
  }
  .note {
    font-size: 0.8em;
  }
  .danger {
    color: var(--bad);
  }
</style>
