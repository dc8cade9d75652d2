<script lang="ts" generics="Item, Reason extends string">
  import type { Snippet } from 'svelte';
  import Select from '../../ui/controls/Select.svelte';
  import Disclosure from '../../ui/layout/Disclosure.svelte';
  import { ALL, type Proposal } from '../rules/proposal.ts';
  import { t } from '../words/index.ts';
  import ColumnPicker from './ColumnPicker.svelte';
  import type { Importer } from './importer.svelte.ts';
  import Lines from './Lines.svelte';
  import Ways from './Ways.svelte';

  const NAMED = 9;

  interface Props {
    importer: Importer;
    proposal: Proposal<Item, Reason>;
    /** The subject's own words. */
    words: {
      columnsUsed: (numbers: number[]) => string;
      columnsNote: string;
      whichColumns: string;
    };
    explain: (reason: Reason, detail: string) => string;
    textOf: (item: Item) => string;
    show?: Snippet<[Item]>;
  }
  const { importer, proposal, words, explain, textOf, show }: Props = $props();

  const { entries, others, question, groups, group, filters, layout } = $derived(proposal);
  const doubtful = $derived(entries.filter(({ isDoubtful }) => isDoubtful));
  const ticked = $derived(new Set(proposal.items.map(textOf)));
  /** Named again under the list, where they may have scrolled out of sight. */
  const leftOut = $derived(
    entries
      .flatMap(({ item, reason }) => (item && reason !== 'heading' ? textOf(item) : []))
      .filter((text) => !ticked.has(text)),
  );
  const optionsOf = (values: string[]): { value: string; text: string }[] =>
    [ALL, ...values].map((value) => ({ value, text: value || t.table.all }));

  const pickGroup = (name: string): void =>
    void (importer.choices = { ...importer.choices, group: name });
  const confirm = (): void =>
    importer.choose(
      'ticks',
      Object.fromEntries(doubtful.map(({ key, isTicked }) => [key, !!isTicked])),
    );
</script>

{#snippet ask(text: string, answers: Snippet)}
  <div class="notice stack" role="group" aria-label={text}>
    <p aria-live="polite"><b>{text}</b></p>
    {@render answers()}
  </div>
{/snippet}
{#snippet groupButtons()}
  <div class="row even">
    {#each [...groups, ALL] as name (name)}
      <button type="button" translate="no" onclick={() => pickGroup(name)}>
        {name || t.table.all}
      </button>
    {/each}
  </div>
{/snippet}
{#snippet ways()}
  {#if layout}<Ways {importer} {layout} {textOf} isAsked />{/if}
{/snippet}
{#snippet confirmation()}
  <button type="button" onclick={confirm}>{t.table.confirm}</button>
{/snippet}

{#if question === 'group'}
  {@render ask(t.table.whichGroup, groupButtons)}
{:else if groups.length > 0}
  <Select label={t.table.group} options={optionsOf(groups)} value={group} onchange={pickGroup} />
{/if}
{#if question === 'columns'}{@render ask(words.whichColumns, ways)}{/if}
<Lines {importer} {entries} {explain} {textOf} {show} />
<!-- Under the list, so that the list stays put when its last doubt is ticked away. -->
{#if question === 'rows'}{@render ask(t.table.checkRows(doubtful.length), confirmation)}{/if}
{#if leftOut.length > 0}
  <p class="note left-out">
    {t.table.leftOut(leftOut.length)}
    <bdi translate="no">
      {leftOut.slice(0, NAMED).join(' · ')}{leftOut.length > NAMED ? ' …' : ''}
    </bdi>
  </p>
{/if}

<div>
  {#if others.length > 0}
    <Disclosure title={t.table.others(others.length)}>
      <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
      <pre class="note scroll" translate="no" tabindex="0">{others
          .map(({ text }) => text)
          .join('\n')}</pre>
    </Disclosure>
  {/if}
  {#if filters.length > 0}
    <Disclosure title={t.table.filter}>
      <div class="filters">
        {#each filters as { key, index, name, values } (key)}
          <Select
            label={name || t.table.column(index + 1)}
            options={optionsOf(values)}
            value={importer.choices.filters?.[key] ?? ALL}
            onchange={(value) => importer.choose('filters', { [key]: value })}
          />
        {/each}
      </div>
    </Disclosure>
  {/if}
  {#if layout && layout.columns.length > 1}
    <ColumnPicker {importer} {layout} {textOf} {words} isAsked={question === 'columns'} />
  {/if}
</div>

<style>
  .notice {
    gap: 8px;
    padding-block: 10px 14px;
    overflow-wrap: anywhere;
  }
  .left-out {
    overflow-wrap: anywhere;
  }
  pre {
    max-height: 10em;
    font-family: inherit;
  }
  .filters {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(7.5rem, 1fr));
    align-items: end;
    gap: 8px;
    padding-bottom: 8px;
    overflow-wrap: anywhere;
  }
</style>
