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
  const leftOut = $derived(
    entries.flatMap(({ item, isTicked, reason }) =>
      item && !isTicked && reason !== 'heading' && reason !== 'same-id' ? textOf(item) : [],
    ),
  );
  const all = $derived({ value: ALL, text: t.table.all });
  const asked = $derived(
    {
      group: t.table.whichGroup,
      columns: words.whichColumns,
      rows: t.table.checkRows(doubtful.length),
      '': '',
    }[question ?? ''],
  );

  const pickGroup = (name: string): void =>
    void (importer.choices = { ...importer.choices, group: name });
  const confirm = (): void =>
    importer.choose(
      'ticks',
      Object.fromEntries(doubtful.map(({ key, isTicked }) => [key, !!isTicked])),
    );
</script>

{#if question}
  <div class="notice stack" role="group" aria-label={asked}>
    <p aria-live="polite"><b>{asked}</b></p>
    {#if question === 'group'}
      <div class="row even">
        {#each groups as { name, count } (name)}
          <button type="button" onclick={() => pickGroup(name)}>
            <bdi translate="no">{name}</bdi> <span class="note">({count})</span>
          </button>
        {/each}
        <button type="button" onclick={() => pickGroup(ALL)}>{t.table.all}</button>
      </div>
    {:else if question === 'columns' && layout}
      <Ways {importer} {layout} {textOf} />
    {:else}
      <button type="button" onclick={confirm}>{t.table.confirm}</button>
    {/if}
  </div>
{/if}
{#if question !== 'group' && groups.length > 0}
  <Select
    label={t.table.group}
    options={[
      all,
      ...groups.map(({ name, count }) => ({ value: name, text: `${name} (${count})` })),
    ]}
    value={group}
    onchange={pickGroup}
  />
{/if}

<Lines
  {entries}
  {explain}
  {textOf}
  {show}
  ontick={(key, tick) => importer.choose('ticks', { [key]: tick })}
/>
{#if leftOut.length > 0}
  <p class="note left-out">
    {t.table.leftOut(leftOut.length)}
    <bdi translate="no">{leftOut.slice(0, 9).join(' · ')}{leftOut.length > 9 ? ' …' : ''}</bdi>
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
            options={[all, ...values.map((value) => ({ value, text: value }))]}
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
