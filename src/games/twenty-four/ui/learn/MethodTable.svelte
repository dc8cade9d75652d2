<script lang="ts">
  import type { Snippet } from 'svelte';
  import { percentText, secondsText } from '../../../../i18n/format.ts';
  import '../../../../ui/table.css';
  import {
    FEWEST_HANDS,
    methodToWorkOn,
    type MethodFigures,
  } from '../../rules/solver/method-figures.ts';
  import type { Method } from '../../rules/solver/method-names.ts';
  import { t } from '../../words/learn/index.ts';

  interface Props {
    figures: readonly MethodFigures[];
    /** The ways to practise the one to work on. */
    actions: Snippet<[Method]>;
  }
  const { figures, actions }: Props = $props();

  const rows = $derived(figures.filter(({ played }) => played > 0));
  const weakest = $derived(methodToWorkOn(figures));
</script>

{#if rows.length > 0}
  <table aria-label={t.methods.byMethod}>
    <thead>
      <tr>
        <th class="text">{t.methods.method}</th><th>{t.figures.played}</th><th>
          {t.modes.accuracy}
        </th><th>{t.modes.medianTime}</th>
      </tr>
    </thead>
    <tbody>
      {#each rows as { method, played, solved, typicalMs } (method)}
        <tr>
          <th class="text" scope="row">{t.methods.names[method]}</th>
          <td>{played}</td><td>{percentText(solved, played)}</td><td>{secondsText(typicalMs)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  {#if weakest}
    <div class="notice stack">
      <b>{t.figures.workOn(t.methods.names[weakest])}</b>
      <div class="row even">{@render actions(weakest)}</div>
    </div>
  {/if}
  <p class="note">
    {t.figures.counted}
    {weakest === undefined ? t.figures.tooFew(FEWEST_HANDS) : weakest ? '' : t.figures.even}
  </p>
{/if}

<style>
  /* A pupil's page is one sheet, and has room only for the method to work on. */
  @media print {
    table,
    .note,
    .row {
      display: none;
    }
    .notice {
      padding: 0;
      background: none;
    }
  }
</style>
