<script lang="ts">
  import { untrack } from 'svelte';
  import { secureRandom } from '../../../../core/random.ts';
  import { elapsedMs } from '../../../../core/time/clock.ts';
  import { clockText } from '../../../../i18n/format.ts';
  import { useOwnStorage, usePlayers } from '../../../../players/players.svelte.ts';
  import PlayerSwitch from '../../../../players/PlayerSwitch.svelte';
  import ShareButton from '../../../../ui/controls/ShareButton.svelte';
  import Named from '../../../../ui/display/Named.svelte';
  import Sheet from '../../../../ui/layout/Sheet.svelte';
  import { shell } from '../../../../ui/shell.svelte.ts';
  import {
    challengeMode,
    challenges,
    idOf,
    isFinished,
    leadOf,
    nextChallengeHand,
    rivalsOf,
    timesOf,
    withRivals,
    type Challenge,
    type Go,
  } from '../../rules/challenge/challenge.ts';
  import { challengeHash, challengePayload } from '../../rules/challenge/link.ts';
  import { isDone } from '../../rules/solo/solo-hand.ts';
  import { t } from '../../words/learn/index.ts';
  import Recap from '../learn/Recap.svelte';
  import Column from '../solo/Column.svelte';
  import { SoloRun } from '../solo/run.svelte.ts';
  import SoloFrame from '../solo/SoloFrame.svelte';
  import SoloHand from '../solo/SoloHand.svelte';
  import { resultText } from './result-text.ts';
  import SideBySide from './SideBySide.svelte';

  interface Props {
    fresh: Challenge;
    /** Those that the link holds. */
    goes: readonly Go[];
    startsAtOnce: boolean;
  }
  const { fresh, goes, startsAtOnce }: Props = $props();

  const { records } = useOwnStorage();
  const openedAt = Date.now();
  const run = untrack(() => new SoloRun(records, challengeMode(fresh), idOf(fresh)));
  const challenge = $derived(withRivals(run.current, goes, openedAt));
  const { hand, hands, played } = $derived(challenge);
  const code = $derived(challenge.code ?? fresh.code);
  const rivals = $derived(rivalsOf(challenge));
  const [rival] = $derived(rivals);
  const finished = $derived(isFinished(challenge));
  const times = $derived(timesOf(challenge));
  const place = $derived(played.length - (hand && isDone(hand) ? 1 : 0));

  // A reply holds the go that it answers, which may be another player's on this device.
  const [, answered] = untrack(() => goes);
  const players = usePlayers();
  let addressee = $state<string>();
  for (const player of answered ? players.all.filter(({ id }) => id !== players.current.id) : [])
    void players
      .storageOf(player)
      .records.read(challenges, idOf(untrack(() => fresh)))
      .then((theirs) => {
        if (theirs?.go === answered?.id) addressee = players.labelOf(player);
      });

  function next(): void {
    run.set(nextChallengeHand(challenge, secureRandom, run.tick()));
  }

  // A link is kept only for a player who takes it up, since it may be meant for another on this device.
  run.open((read) => {
    const heard = withRivals(read, goes, openedAt);
    if (read.go && heard !== read && (!answered || answered.id === read.go)) run.set(heard);
    if (startsAtOnce && !read.go) next();
  });
  $effect(() => {
    if (startsAtOnce && fresh.code && run.value) shell.replaceHash(challengeHash(fresh.code));
  });
</script>

{#snippet bar()}
  <b translate="no">{place + 1}/{hands.length}</b>
  {#if hand}<span>
      {t.challenge.you} <b translate="no">{clockText(elapsedMs(hand.clock, run.now))}</b>
    </span>{/if}
  {#if rival}
    {const theirs = $derived(rival.times[place] ?? null)}
    <span>
      {t.challenge.friend(1)} <b>{theirs === null ? t.daily.marks.missed : clockText(theirs)}</b>
    </span>
  {/if}
{/snippet}

{#snippet who()}
  <PlayerSwitch />
  {#if addressee}<p class="notice"><Named say={t.challenge.replyTo} name={addressee} /></p>{/if}
{/snippet}

{#snippet codeBox(text: string)}
  <p class="note" aria-hidden="true">{t.challenge.code}</p>
  <p class="code" role="group" aria-label={t.challenge.code} translate="no">
    <span>{text.slice(0, 4)}</span><span>{text.slice(4)}</span>
  </p>
{/snippet}

<SoloFrame mode="challenge" felt={!!hand} bar={hand ? bar : undefined}>
  {#if hand}
    <SoloHand {run} {hand} nextLabel={finished ? t.daily.seeResult : undefined} onnext={next} />
  {:else if run.value && finished}
    {const lead = $derived(rival && leadOf(times, rival.times))}
    <Column label={t.solo.modes.challenge}>
      {@render who()}
      <div class="felt head">
        {#if lead !== undefined}<h2>
            {t.challenge.outcomes[lead > 0 ? 'won' : lead < 0 ? 'lost' : 'drawn']}
          </h2>
          <p>{resultText(times)}</p>
        {:else}<h2>{resultText(times)}</h2>{/if}
        {#if code && !rival}{@render codeBox(code)}{/if}
      </div>
      {#if rival}<SideBySide {hands} own={times} {rivals} />{/if}
      <Recap {played} />
      <a class="button" href="#/24/challenge">{t.challenge.another}</a>
    </Column>
    <Sheet>
      <ShareButton
        primary
        label={rival ? t.challenge.sendBack : t.challenge.invite}
        text={t.challenge.shareText(resultText(times))}
        hash={challengeHash(challengePayload(challenge))}
      />
    </Sheet>
  {:else if run.value}
    <Column label={t.solo.modes.challenge}>
      {@render who()}
      <div class="felt head">
        <h2>{t.challenge.hands(hands.length)}</h2>
        {#each rivals as { id, times }, number (id)}
          <p><b>{t.challenge.friend(number + 1)}</b> · {resultText(times)}</p>
        {/each}
        {#if code}{@render codeBox(code)}{/if}
      </div>
      <p class="note centre">{t.challenge.howWon}</p>
      {#if rivals.length > 1}<SideBySide {rivals} />{/if}
      {#if code}<ShareButton label={t.common.share} hash={challengeHash(code)} />{/if}
    </Column>
    <Sheet><button class="primary big" onclick={next}>{t.common.start}</button></Sheet>
  {/if}
</SoloFrame>

<style>
  .head {
    display: grid;
    gap: 0.2em;
    padding: 1em;
    border-radius: 22px;
    text-align: center;
  }
  h2 {
    font-size: min(1.7em, 8vw);
    font-weight: 900;
  }
  .code {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 0.4em;
    color: var(--gold);
    font-size: min(2.2em, 10vw);
    font-weight: 900;
    line-height: 1.1;
    letter-spacing: 0.05em;
  }
</style>
