<script lang="ts">
  import { untrack } from 'svelte';
  import { reporting } from '../../../../core/failures.ts';
  import { reloadIfOnline } from '../../../../net/files.ts';
  import { loadPart } from '../../../../net/parts.ts';
  import { useStorage } from '../../../../storage/device.ts';
  import { Draft } from '../../../../storage/draft.svelte.ts';
  import { Importer } from '../../../../tables/ui/importer.svelte.ts';
  import ListBox from '../../../../tables/ui/ListBox.svelte';
  import Toggle from '../../../../ui/controls/Toggle.svelte';
  import Dialog from '../../../../ui/layout/Dialog.svelte';
  import Wait from '../../../../ui/layout/Wait.svelte';
  import { cardsOf, handText, isRated, type Cards } from '../../rules/arithmetic/cards.ts';
  import { MAX_OWN_HANDS } from '../../rules/hands/settings.ts';
  import { isSolvable } from '../../rules/solver/levels.ts';
  import { t } from '../../words/host/index.ts';
  import Hand from '../cards/Hand.svelte';

  const {
    hands,
    onchange,
    onclose,
  }: { hands: Cards[]; onchange: (hands: Cards[]) => void; onclose: () => void } = $props();

  const { slots } = useStorage();
  const draft = untrack(() => new Draft(slots, '24-hands', hands.map(handText).join('\n')));
  const others = untrack(() => {
    const hasOthers = hands.map(cardsOf).some((cards) => cards.length < 4 || !isRated(cards));
    return new Draft(slots, '24-other-cards', hasOthers ? 'yes' : '');
  });
  const allowsOthers = $derived(others.text !== '');
  const importer = new Importer(draft);
  let reader = $state.raw<(typeof import('./list-reader.ts'))['default']>();
  let hasFailed = $state(false);

  const proposal = $derived(
    importer.limit ? undefined : reader?.proposeHands(draft.text, importer.choices, allowsOthers),
  );
  const found = $derived(proposal?.items ?? []);
  const usable = $derived(found.slice(0, MAX_OWN_HANDS));
  const slips = $derived(
    proposal?.entries.filter(({ detail, row, isTicked }) => detail && !isTicked && !row.isHidden)
      .length,
  );

  async function load(): Promise<void> {
    hasFailed = false;
    reader = await loadPart(() => import('./list-reader.ts')).catch(
      reporting('fetching the list reader'),
    );
    hasFailed = !reader;
  }
  void load();

  /** The draft outlives the reload. */
  async function retry(): Promise<void> {
    await load();
    if (hasFailed) await reloadIfOnline();
  }

  function use(): void {
    draft.discard();
    others.discard();
    onchange(usable);
  }
</script>

<Dialog title={t.list.ownHands} {onclose}>
  <ListBox
    {importer}
    label={t.list.hands}
    note={t.list.ownHandsNote}
    fileLabel={t.list.chooseFile}
  />
  {#if hasFailed}
    <p class="problem" role="alert">{t.list.loadFailed}</p>
    <button type="button" onclick={retry}>{t.common.retry}</button>
  {:else if !reader && draft.text}
    <Wait text={t.common.loading} />
  {:else if reader && proposal?.entries.length}
    <reader.Preview
      {importer}
      {proposal}
      words={t.list}
      explain={(slip, text) => t.modes.rowProblems[slip](text)}
      textOf={handText}
    >
      {#snippet show(cards)}
        <Hand {cards} />
        {#if !isSolvable(cards)}<span class="notice flag">{t.hand.noSolution}</span>{/if}
      {/snippet}
    </reader.Preview>
    {#if allowsOthers || proposal.entries.some(({ item, detail, reason }) => item && detail && reason !== 'maybe-target')}
      <Toggle
        label={t.list.allowOthers}
        checked={allowsOthers}
        onchange={(on) => (others.text = on ? 'yes' : '')}
      />
    {/if}
    {#if slips}<p class="problem" role="alert">{t.list.badRows(slips)}</p>{/if}
    {#if found.length > usable.length}
      <p class="notice" role="alert">{t.list.tooMany(found.length, usable.length)}</p>
    {/if}
  {/if}
  <button
    type="button"
    class="primary"
    disabled={usable.length === 0 || importer.isOpening}
    onclick={use}
  >
    {t.list.useHands(usable.length)}
  </button>
</Dialog>

<style>
  .flag {
    padding-block: 2px;
    font-size: 0.85rem;
  }
</style>
