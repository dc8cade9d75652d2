<script lang="ts">
  import { untrack } from 'svelte';
  import { secureRandom } from '../../../../core/random.ts';
  import Select from '../../../../ui/controls/Select.svelte';
  import Screen from '../../../../ui/layout/Screen.svelte';
  import { shell } from '../../../../ui/shell.svelte.ts';
  import { dealCards } from '../../rules/hands/deal.ts';
  import { parseHandKey, worksheetHash } from '../../rules/hands/hands.ts';
  import { CARD_RANGES, FRIENDLY, type Settings } from '../../rules/hands/settings.ts';
  import { firstLevel, LEVELS } from '../../rules/hands/level-names.ts';
  import { solve } from '../../rules/solver/solve.ts';
  import { t } from '../../words/host/index.ts';
  import Hand from '../cards/Hand.svelte';
  import { levelOptions, rangeOptions } from '../hand/options.ts';

  const { path }: { path: string[] } = $props();

  const COUNTS = [10, 20, 40];

  // The address holds the hands, so that a printed sheet's key can be had again. A sheet that was
  // dealt here also names its choices there.
  const linked = untrack(() => path.map(parseHandKey).filter((cards) => cards !== null));
  const query = new URLSearchParams(location.hash.split('?')[1]);
  const isGiven = linked.length > 0 && !query.has('level');

  let settings = $state.raw<Settings>({
    ...FRIENDLY,
    wholeSteps: false,
    level: [...LEVELS, 'rising' as const].find((level) => level === query.get('level')) ?? 'easy',
    highest: CARD_RANGES.find((range) => String(range) === query.get('cards')) ?? FRIENDLY.highest,
    rounds: COUNTS.find((count) => count === linked.length) ?? 20,
  });
  let dealt = $state.raw(linked);
  const limit = $derived(isGiven ? undefined : firstLevel(settings.level));
  const hands = $derived(dealt.map((cards) => ({ cards, solutions: solve(cards) })));

  function deal(changes: Partial<Settings> = {}): void {
    settings = { ...settings, ...changes };
    const next: number[][] = [];
    while (next.length < settings.rounds) next.push(dealCards(settings, next, secureRandom));
    dealt = next;
  }
  if (linked.length === 0) deal();

  $effect(() => {
    const hash = `${worksheetHash(dealt)}?level=${settings.level}&cards=${settings.highest}`;
    if (!isGiven) untrack(() => shell.replaceHash(hash));
  });
</script>

<Screen title={t.worksheet.worksheet}>
  <div class="row tools">
    {#if !isGiven}
      <Select
        label={t.hand.level}
        options={[...levelOptions(), { value: 'rising' as const, text: t.summary.rising }]}
        value={settings.level}
        onchange={(level) => deal({ level })}
      />
      {#if !limit}<Select
          label={t.hand.range}
          options={rangeOptions()}
          value={settings.highest}
          onchange={(highest) => deal({ highest })}
        />{/if}
      <Select
        label={t.worksheet.handCount}
        options={COUNTS.map((value) => ({ value, text: String(value) }))}
        value={settings.rounds}
        onchange={(rounds) => deal({ rounds })}
      />
    {/if}
  </div>
  <div class="row even tools">
    {#if !isGiven}<button onclick={() => deal()}>
        {t.worksheet.newHands}
      </button>{/if}
    <button class="primary" onclick={() => print()}>{t.worksheet.print}</button>
  </div>

  <section class="panel">
    <h2>{t.worksheet.sheetTitle}</h2>
    <p class="who"><span>{t.worksheet.sheetName}</span><span>{t.worksheet.sheetDate}</span></p>
    <p>
      {limit === 'adding' ? t.worksheet.addingRules : t.worksheet.sheetRules}
      {hands.some(({ solutions }) => solutions.length === 0) ? t.worksheet.sheetMayHaveNone : ''}
    </p>
    <ol>
      {#each hands as { cards }, index (index)}
        <li class="task">
          <span class="note">{index + 1}.</span><Hand {cards} /><span class="blank">= 24</span>
        </li>
      {/each}
    </ol>
  </section>
  <section class="panel answers">
    <h2>{t.worksheet.answers}</h2>
    <ol>
      {#each hands as { cards, solutions }, index (index)}
        <li>
          <span class="note">{index + 1}. {cards.join(' ')}</span><br /><b>
            {solutions[0] ?? t.hand.noSolution}
          </b>
        </li>
      {/each}
    </ol>
  </section>
</Screen>

<style>
  section > * + * {
    margin-top: 10px;
  }
  .who {
    display: flex;
    gap: 1em;
  }
  .who span {
    flex: 1;
    padding-top: 0.8em;
    border-bottom: 1px solid var(--edge);
  }
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(15em, 100%), 1fr));
    gap: 0.5em 2em;
  }
  li {
    break-inside: avoid;
  }
  .task {
    display: grid;
    grid-template-columns: 1.8em 1fr;
    align-items: center;
  }
  .blank {
    grid-column: 2;
    padding-top: 0.7em;
    border-bottom: 1px solid var(--edge);
    text-align: end;
  }
  @media print {
    .tools {
      display: none;
    }
    .panel {
      padding: 0;
      border: 0;
      font-size: 11.5pt;
    }
    ol {
      grid-template-columns: 1fr 1fr;
    }
    .answers {
      break-before: page;
    }
    .answers ol {
      grid-template-columns: repeat(3, 1fr);
    }
  }
</style>
