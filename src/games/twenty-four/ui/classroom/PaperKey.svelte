<script lang="ts">
  import { handText, type Cards } from '../../rules/arithmetic/cards.ts';
  import type { FirstLevel } from '../../rules/arithmetic/first-levels.ts';
  import type { Method } from '../../rules/solver/method-names.ts';
  import { plainestWay } from '../../rules/solver/plainest.ts';
  import { t } from '../../words/host/index.ts';

  interface Props {
    title: string;
    version: string;
    hands: readonly Cards[];
    limit: FirstLevel | undefined;
    method: Method | undefined;
  }
  const { title, version, hands, limit, method }: Props = $props();
</script>

<section class="panel answers">
  <h2>{t.worksheet.answers}{version && ` · ${t.worksheet.version(version)}`}</h2>
  <p class="note"><bdi translate="no">{title}</bdi> · {t.worksheet.otherWays}</p>
  <ol>
    {#each hands as cards, index (index)}
      <li>
        <span class="note">{version}{index + 1}. {handText(cards)}</span><br /><b>
          {plainestWay({ cards, limit, method }) ?? plainestWay({ cards }) ?? t.hand.noSolution}
        </b>
      </li>
    {/each}
  </ol>
</section>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(10em, 100%), 1fr));
    gap: 0.5em 1em;
    margin-top: 10px;
  }
  li {
    break-inside: avoid;
  }
  @media print {
    .panel {
      margin-bottom: 1.5em;
      padding: 0;
      border: 0;
      box-shadow: none;
      font-size: 10pt;
      break-inside: avoid;
    }
    ol {
      grid-template-columns: repeat(4, 1fr);
      row-gap: 0.2em;
      line-height: 1.2;
    }
  }
</style>
