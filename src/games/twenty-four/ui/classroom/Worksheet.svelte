<script lang="ts">
  import { untrack } from 'svelte';
  import { fingerprint, secureRandom } from '../../../../core/random.ts';
  import { useStorage } from '../../../../storage/device.ts';
  import { Draft } from '../../../../storage/draft.svelte.ts';
  import Choice from '../../../../ui/controls/Choice.svelte';
  import Select from '../../../../ui/controls/Select.svelte';
  import Toggle from '../../../../ui/controls/Toggle.svelte';
  import Screen from '../../../../ui/layout/Screen.svelte';
  import { shell } from '../../../../ui/shell.svelte.ts';
  import { targetOf, USUAL_TARGET } from '../../rules/arithmetic/cards.ts';
  import { DECKS } from '../../rules/hands/decks.ts';
  import { handKey, parseHandKey, worksheetHash } from '../../rules/hands/hands.ts';
  import { firstLevel, LEVELS } from '../../rules/hands/level-names.ts';
  import { dealPaper, type PaperChoices } from '../../rules/hands/paper.ts';
  import { FRIENDLY } from '../../rules/hands/settings.ts';
  import { methodNamed, METHODS, slugOf } from '../../rules/solver/method-names.ts';
  import { t } from '../../words/host/index.ts';
  import { levelOptions, methodOptions, rangeOptions } from '../hand/options.ts';
  import { lastPaper, MAX_TITLE } from './last-paper.ts';
  import PaperKey from './PaperKey.svelte';
  import PaperSheet from './PaperSheet.svelte';

  const { path }: { path: string[] } = $props();

  const KINDS = ['worksheet', 'contest', 'homework'] as const;
  const COUNTS = [10, 15, 20, 25, 30, 40, 50, 60, 80, 100];
  const MINUTES = [0, 3, 5, 10, 15, 20, 25, 30, 40, 45, 60, 90];
  const CONTEST_MINUTES = 20;

  // The address holds the hands, so that a printed sheet's key can be had again. A sheet that was
  // dealt here also names its choices there.
  const linked = untrack(() => path.map(parseHandKey).filter((cards) => cards !== null));
  const query = new URLSearchParams(location.hash.split('?')[1]);
  const asked = <Value,>(name: string, among: readonly Value[]): Value | undefined =>
    among.find((value) => slugOf(String(value)) === query.get(name));
  const isGiven = linked.length > 0 && !query.has('level');
  const versions = query.get('versions') === '2' && linked.length % 2 === 0 ? 2 : 1;
  const length = linked.length / versions;

  const { slots } = useStorage();
  const typedTitle = new Draft(slots, `paper-title/${isGiven ? fingerprint(`${linked}`) : ''}`, '');
  let kind = $state(asked('kind', KINDS) ?? 'worksheet');
  let minutes = $state(asked('minutes', MINUTES) ?? 0);
  let choices = $state.raw<PaperChoices>({
    level: asked('level', [...LEVELS, ...METHODS, 'rising' as const]) ?? 'easy',
    highest: asked('cards', DECKS) ?? FRIENDLY.highest,
    count: COUNTS.find((count) => count === length) ?? 20,
    versions,
  });
  let papers = $state.raw([linked.slice(0, length), linked.slice(length)].slice(0, versions));

  const limit = $derived(firstLevel(isGiven ? (query.get('steps') ?? '') : choices.level));
  const method = $derived(methodNamed(isGiven ? query.get('method') : choices.level));
  const allMake24 = linked.every((cards) => targetOf(cards) === USUAL_TARGET);
  const title = $derived(
    typedTitle.text.trim() || (allMake24 ? t.worksheet.titles[kind] : t.worksheet.targetTitle),
  );
  const distinct = $derived(new Set(papers.flat().map(handKey)).size);
  const letterOf = (place: number): string => (papers.length > 1 ? 'AB'.charAt(place) : '');

  function deal(changes: Partial<PaperChoices> = {}): void {
    choices = { ...choices, ...changes };
    papers = dealPaper(choices, secureRandom);
  }
  if (linked.length === 0) deal();

  function remember(): void {
    lastPaper(slots).write({
      title,
      outOf: papers[0]?.length ?? choices.count,
      isAdding: limit === 'adding',
    });
  }

  $effect(() => {
    const said = {
      ...(isGiven
        ? { ...(limit && { steps: limit }), ...(method && { method }) }
        : { level: choices.level, cards: choices.highest }),
      ...(papers.length > 1 && { versions: 2 }),
      ...(kind !== 'worksheet' && { kind }),
      ...(minutes > 0 && { minutes }),
    };
    const pairs = Object.entries(said).map((pair) => slugOf(pair.join('=')));
    const hash = worksheetHash(papers.flat()) + (pairs.length > 0 ? `?${pairs.join('&')}` : '');
    untrack(() => shell.replaceHash(hash));
  });
</script>

<svelte:window onbeforeprint={remember} />

<Screen title={t.worksheet.worksheet}>
  <div class="stack tools">
    <Choice
      label={t.worksheet.kind}
      labelled={false}
      options={KINDS.map((value) => ({ value, text: t.worksheet.kinds[value] }))}
      value={kind}
      onchange={(value) =>
        ([kind, minutes] = [value, value === 'contest' ? minutes || CONTEST_MINUTES : 0])}
    />
    <label class="field">
      {t.worksheet.title}
      <input
        bind:value={typedTitle.text}
        placeholder={title}
        maxlength={MAX_TITLE}
        autocomplete="off"
      />
    </label>
    <div class="choices">
      {#if !isGiven}
        <Select
          label={t.hand.level}
          options={[
            ...levelOptions(),
            { value: 'rising' as const, text: t.summary.rising },
            ...methodOptions(choices.highest),
          ]}
          value={choices.level}
          onchange={(level) => deal({ level })}
        />
        {#if !limit}<Select
            label={t.hand.range}
            options={rangeOptions(method)}
            value={choices.highest}
            onchange={(highest) => deal({ highest })}
          />{/if}
        <Select
          label={t.worksheet.handCount}
          options={COUNTS.map((value) => ({ value, text: String(value) }))}
          value={choices.count}
          onchange={(count) => deal({ count })}
        />
      {/if}
      <Select
        label={t.worksheet.timeLimit}
        options={MINUTES.map((value) => ({
          value,
          text: value ? t.common.minutes(value) : t.summary.untimed,
        }))}
        value={minutes}
        onchange={(value) => (minutes = value)}
      />
    </div>
    {#if !isGiven}
      <Toggle
        label={t.worksheet.twoVersions}
        checked={choices.versions === 2}
        onchange={(on) => deal({ versions: on ? 2 : 1 })}
      />
      {#if distinct < papers.flat().length}<p class="notice" role="alert">
          {t.worksheet.repeats(distinct)}
        </p>{/if}
    {/if}
    <div class="row even">
      {#if !isGiven}<button onclick={() => deal()}>{t.worksheet.newHands}</button>{/if}
      <a class="button" href="#/marks" onclick={remember}>{t.worksheet.enterMarks}</a>
      <button class="primary" onclick={() => print()}>{t.worksheet.print}</button>
    </div>
  </div>

  {#each papers as hands, place (place)}
    <PaperSheet {title} version={letterOf(place)} {hands} {limit} {method} {minutes} />
  {/each}
  {#each papers as hands, place (place)}
    <PaperKey {title} version={letterOf(place)} {hands} {limit} {method} />
  {/each}
</Screen>

<style>
  .choices {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(7.5em, 1fr));
    gap: 8px;
  }
  @media print {
    .tools {
      display: none;
    }
  }
</style>
