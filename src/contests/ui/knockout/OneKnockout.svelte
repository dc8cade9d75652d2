<script lang="ts">
  import { classHash } from '../../../room/ui/hashes.ts';
  import { useStorage } from '../../../storage/device.ts';
  import Icon from '../../../ui/controls/Icon.svelte';
  import Confetti from '../../../ui/display/Confetti.svelte';
  import Named from '../../../ui/display/Named.svelte';
  import Confirm, { type Question } from '../../../ui/layout/Confirm.svelte';
  import Screen from '../../../ui/layout/Screen.svelte';
  import Wait from '../../../ui/layout/Wait.svelte';
  import { live } from '../../../ui/live.svelte.ts';
  import {
    bracketOf,
    decide,
    knockouts,
    meeting,
    toPlay,
    type Pairing,
  } from '../../rules/knockout.ts';
  import { deleteKnockouts } from '../../store/knockouts.ts';
  import { t } from '../../words/index.ts';
  import { useClassList } from '../chosen-class.svelte.ts';
  import Bracket from './Bracket.svelte';
  import KnockoutDuel from './KnockoutDuel.svelte';
  import PairingDialog from './PairingDialog.svelte';

  const { id, isDuel }: { id: string; isDuel: boolean } = $props();

  const { records, slots } = useStorage();
  /** The pairing that is being played. */
  const playing = $derived(slots.text(`pairing/${id}`));
  const stored = live(records, async () => (await records.read(knockouts, id)) ?? null);
  /** It shows a change at once, and gives way to what is read next. */
  let knockout = $derived(stored.value);
  const classId = $derived(knockout?.classId);
  const list = useClassList(() => classId);
  const rounds = $derived(knockout ? bracketOf(knockout) : []);
  const champion = $derived(rounds.at(-1)?.[0]?.winner);
  const next = $derived(knockout ? toPlay(knockout)[0] : undefined);
  const back = $derived(list.value ? classHash(list.value.id) : '#/knockout');
  let openKey = $state<string>();
  const pairingAt = (key?: string): Pairing | undefined =>
    rounds.flat().find((each) => each.key === key && meeting(each));
  const open = $derived(pairingAt(openKey));
  const duelled = $derived(isDuel ? pairingAt(playing.read()) : undefined);
  let question = $state.raw<Question | null>(null);

  function nameOf(entrant: number): string {
    const own = knockout?.entrants[entrant];
    return own && 'name' in own
      ? own.name
      : (list.value?.find(own?.pupil ?? '')?.label ?? t.knockout.erased);
  }

  function settle(pairing: Pairing, result: Parameters<typeof decide>[2]): void {
    if (!knockout) return;
    knockout = decide(knockout, pairing, result, Date.now());
    void records.save(knockouts, id, knockout);
  }

  function play({ key }: Pairing): void {
    playing.write(key);
    location.hash = `#/knockout/${id}/duel`;
  }

  function askToDelete(): void {
    const run = async (): Promise<void> => {
      const onward = back;
      if (knockout) await deleteKnockouts(records, [[id, knockout]], Date.now());
      location.replace(onward);
    };
    question = { text: t.knockout.deleteAsk, action: t.knockout.delete, run };
  }
</script>

{#if knockout === null}
  <Screen title={t.knockout.title} back="#/knockout">
    <p class="problem" role="alert">{t.knockout.missing}</p>
  </Screen>
{:else if !knockout || list.value === undefined}
  <Screen title={t.knockout.title} back="#/knockout"><Wait text={t.common.loading} /></Screen>
{:else if duelled}
  <KnockoutDuel
    {id}
    {knockout}
    pairing={duelled}
    {nameOf}
    onwon={(result) => settle(duelled, result)}
  />
{:else}
  <div class="knockout">
    <Screen title={knockout.title} {back} kind="game" felt>
      <h2 class="printed" translate="no">{knockout.title}</h2>
      <Bracket {rounds} {nameOf} {next} onopen={({ key }) => (openKey = key)} />
      <div class="row foot">
        {#if champion !== undefined}
          <p class="champion grow" role="status">
            <Icon name="trophy" /><span>
              <Named say={t.knockout.wins} name={nameOf(champion)} />
            </span>
          </p>
          <div class="sky"><Confetti /></div>
        {:else if next}
          <button class="primary grow" onclick={() => (openKey = next.key)}>
            <span>
              {t.knockout.next}
              <bdi translate="no">{meeting(next)?.map(nameOf).join(t.knockout.versus)}</bdi>
            </span>
          </button>
        {/if}
        <button onclick={() => print()}>{t.knockout.print}</button>
        <button class="quiet" onclick={askToDelete}>{t.knockout.delete}</button>
      </div>
    </Screen>
  </div>
  {#if open}
    <PairingDialog
      {knockout}
      pairing={open}
      roundCount={rounds.length}
      {nameOf}
      onplay={() => play(open)}
      onsettle={(winner) => settle(open, { winner })}
      onclose={() => (openKey = undefined)}
    />
  {/if}
{/if}
<Confirm bind:question />

<style>
  .foot {
    flex: none;
    justify-content: center;
    overflow-wrap: anywhere;
  }
  .foot .grow {
    flex: 0 1 auto;
    font-size: 1.2em;
  }
  .champion {
    display: flex;
    align-items: center;
    gap: 0.4em;
    padding: 0.2em 0.8em;
    border-radius: 0.7em;
    background: var(--gold);
    color: var(--on-gold);
    font-weight: 900;
  }
  .foot .champion {
    font-size: 1.6em;
  }
  .sky {
    position: fixed;
    inset: 0;
    pointer-events: none;
  }
  .printed {
    display: none;
  }
  @media (prefers-reduced-motion: reduce) {
    .sky {
      display: none;
    }
  }
  @media print {
    .knockout {
      page: sideways;
    }
    .knockout :global(.felt) {
      --ink: #000;
      --soft: #444;
      height: auto;
      background: none;
    }
    .printed {
      display: block;
      font-size: 16pt;
      text-align: center;
    }
    .foot {
      display: none;
    }
  }
</style>
