<script lang="ts">
  import type { FirstLevel } from '../../rules/arithmetic/first-levels.ts';
  import { isSolvable } from '../../rules/solver/levels.ts';
  import { t } from '../../words/host/index.ts';
  import Hand from '../cards/Hand.svelte';

  interface Props {
    title: string;
    /** A letter, where there are two. */
    version: string;
    hands: readonly number[][];
    limit: FirstLevel | undefined;
    /** 0 for no limit. */
    minutes: number;
  }
  const { title, version, hands, limit, minutes }: Props = $props();
</script>

<section class="panel">
  <div class="head">
    <h2 translate="no">{title}</h2>
    {#if version}<b class="version">{t.worksheet.version(version)}</b>{/if}
  </div>
  <p class="boxes">
    <span>{t.worksheet.sheetClass}</span>
    <span class="name">{t.worksheet.sheetName}</span>
    <span>{t.worksheet.sheetDate}</span>
    <span>{t.worksheet.sheetScore}<b translate="no">/ {hands.length}</b></span>
  </p>
  <p>
    {limit === 'adding' ? t.worksheet.addingRules : t.worksheet.sheetRules}
    {hands.every(isSolvable) ? '' : t.worksheet.sheetMayHaveNone}
    {#if minutes > 0}<b>{t.worksheet.sheetMinutes(minutes)}</b>{/if}
  </p>
  <ol>
    {#each hands as cards, index (index)}
      <li>
        <span class="note">{version}{index + 1}.</span><Hand {cards} /><span class="blank">
          = 24
        </span>
      </li>
    {/each}
  </ol>
</section>

<style>
  section > * + * {
    margin-top: 10px;
  }
  .head {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 1em;
  }
  h2 {
    font-size: 1.4em;
    overflow-wrap: anywhere;
  }
  .version {
    flex: none;
    padding: 0 0.5em;
    border: 2px solid;
    border-radius: 0.4em;
  }
  .boxes {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em;
  }
  .boxes span {
    display: flex;
    flex: 1 1 6em;
    justify-content: space-between;
    height: 3.4em;
    padding: 0.1em 0.5em;
    border: 1px solid var(--edge);
    border-radius: 0.4em;
    font-size: 0.85em;
  }
  .boxes .name {
    flex-grow: 5;
  }
  .boxes b {
    align-self: end;
  }
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(15em, 100%), 1fr));
    gap: 0.5em 2em;
  }
  li {
    display: grid;
    grid-template-columns: 2.7em 1fr;
    align-items: center;
    break-inside: avoid;
  }
  .blank {
    grid-column: 2;
    padding-top: 0.7em;
    border-bottom: 1px solid var(--edge);
    text-align: end;
  }
  @media print {
    .panel {
      padding: 0;
      border: 0;
      box-shadow: none;
      font-size: 11pt;
      break-after: page;
    }
    ol {
      grid-template-columns: 1fr 1fr;
      row-gap: 0.3em;
    }
  }
</style>
