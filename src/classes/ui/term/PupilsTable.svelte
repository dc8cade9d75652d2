<script lang="ts">
  import { percentText, secondsText } from '../../../i18n/format.ts';
  import Icon from '../../../ui/controls/Icon.svelte';
  import Avatar from '../../../ui/display/Avatar.svelte';
  import { COLUMNS, type Column, type Order } from '../../rules/term/order.ts';
  import type { PupilTerm } from '../../rules/term/term.ts';
  import { t } from '../../words/term/index.ts';
  import { useThisClass } from './this-class.svelte.ts';
  import { levelText } from './figures.ts';
  import Badge from './Badge.svelte';
  import '../../../ui/table.css';

  interface Props {
    pupils: readonly PupilTerm[];
    order: Order;
    onsort: (by: Column) => void;
  }
  const { pupils, order, onsort }: Props = $props();

  const thisClass = useThisClass();
  const direction = $derived(order.isFalling ? 'descending' : 'ascending');
</script>

<!-- The spaces keep the figures apart in a row's text. -->
{#snippet cell(text: string | number)}<td translate="no">{` ${text} `}</td>{/snippet}

<table aria-label={t.term.pupils}>
  <thead class={{ unseen: pupils.length === 0 }}>
    <tr>
      {#each thisClass.isHidden ? (['name'] as const) : COLUMNS as column (column)}
        <th scope="col" class={column} aria-sort={column === order.by ? direction : undefined}>
          {#if pupils.length === 0}{t.term.columns[column]}{:else}
            <button class="quiet" onclick={() => onsort(column)}>
              {t.term.columns[column]}<Icon name="down" />
            </button>
          {/if}
        </th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each pupils as pupil (pupil.id)}
      <tr>
        <th scope="row" class="name">
          <a href={thisClass.pupilHash(pupil.id)}>
            <Avatar name={pupil.label} />
            <span class="who">
              <bdi translate="no">{pupil.label}</bdi>
              {#if pupil.needsHelp && !thisClass.isHidden}<Badge kind="help" />{/if}
            </span>
          </a>
        </th>
        {#if !thisClass.isHidden}
          {@render cell(pupil.lessons)}
          {@render cell(pupil.solved)}
          {@render cell(percentText(pupil.solved, pupil.played))}
          {@render cell(secondsText(pupil.typicalMs))}
          {@render cell(levelText(pupil.level) ?? '–')}
          <td class="trend">
            {#if pupil.trend}<Badge kind={pupil.trend} />{:else}
              <span class="none" aria-hidden="true">–</span>
              <span class="unseen">{t.term.noTrend}</span>
            {/if}
          </td>
        {/if}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    font-size: min(0.95em, 4.6vw, max(2.4vw, 15px));
  }
  th,
  td {
    position: relative;
    padding: 0 4px;
    border: none;
    text-align: center;
    white-space: nowrap;
  }
  tbody tr {
    border-top: 1px solid var(--line);
  }
  thead {
    position: sticky;
    top: 0;
    z-index: 1;
    background: var(--card);
    box-shadow: 0 1px 0 var(--line);
  }
  thead.unseen {
    position: absolute;
    display: block;
  }
  thead th {
    padding: 0;
    font-size: 1em;
  }
  button {
    position: relative;
    width: 100%;
    padding: 0 2px;
    border-radius: 8px;
    color: var(--soft);
    font-size: 0.85em;
    font-weight: 500;
  }
  button :global(svg) {
    position: absolute;
    bottom: 0;
    left: calc(50% - 0.65em);
    visibility: hidden;
  }
  [aria-sort] button {
    color: var(--accent);
    font-weight: 800;
  }
  [aria-sort] button :global(svg) {
    visibility: visible;
  }
  [aria-sort='ascending'] button :global(svg) {
    transform: rotate(180deg);
  }
  .name {
    padding-left: 0;
    text-align: start;
    white-space: normal;
    overflow-wrap: anywhere;
  }
  .name button {
    width: auto;
  }
  a {
    display: flex;
    align-items: center;
    gap: 0.5em;
    min-height: var(--tap);
    padding-block: 4px;
    color: inherit;
    font-weight: 800;
    line-height: 1.25;
    text-decoration: none;
    scroll-margin-top: calc(2 * var(--tap));
  }
  .who {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 2px 0.5em;
  }
  a:hover bdi {
    text-decoration: underline;
  }
  .none {
    color: var(--soft);
  }

  /* On a phone a row takes two lines: the name and trend, then the figures. */
  @media (max-width: 599px) {
    table,
    thead,
    tbody {
      display: block;
    }
    tr {
      display: grid;
      grid-template-columns: 1fr 1fr 1fr 1.1fr 1.3fr;
      align-items: center;
    }
    tbody tr {
      padding-bottom: 8px;
    }
    td {
      padding: 0;
    }
    .name {
      grid-area: 1 / 1 / 2 / 4;
    }
    .trend {
      grid-area: 1 / 4 / 2 / 6;
      text-align: end;
    }
    .trend button {
      width: auto;
    }
    .none {
      display: none;
    }
  }
</style>
