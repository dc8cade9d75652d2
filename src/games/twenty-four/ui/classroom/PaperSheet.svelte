<script lang="ts">
  import { targetOf, targetText, USUAL_TARGET, type Cards } from '../../rules/arithmetic/cards.ts';
  import type { FirstLevel } from '../../rules/arithmetic/first-levels.ts';
  import { isSolvable } from '../../rules/solver/levels.ts';
  import type { Method } from '../../rules/solver/method-names.ts';
  import { t } from '../../words/host/index.ts';
  import Hand from '../cards/Hand.svelte';

  interface Props {
    title: string;
    /** A letter, where there are two. */
    version: string;
    hands: readonly Cards[];
    limit: FirstLevel | undefined;
    method: Method | undefined;
    /** 0 for no limit. */
    minutes: number;
  }
  const { title, version, hands, limit, method, minutes }: Props = $props();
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
    {#if method}{t.methods.goals[method]}{/if}
    {#if hands.some((cards) => targetOf(cards) !== USUAL_TARGET)}<b>
        {t.worksheet.ownTargets}
      </b>{/if}
    {#if minutes > 0}<b>{t.worksheet.sheetMinutes(minutes)}</b>{/if}
  </p>
  <ol>
    {#each hands as cards, index (index)}
      <li>
        <span class="note">{version}{index + 1}.</span><Hand {cards} /><span class="blank">
          = {targetText(cards)}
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
    justify-items: start;
    break-inside: avoid;
  }
  .blank {
    grid-column: 2;
    width: 100%;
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
