<script lang="ts">
  import type { Snippet } from 'svelte';
  import Marks from '../../../games/twenty-four/ui/solo/daily/Marks.svelte';
  import { t as game } from '../../../games/twenty-four/words/index.ts';
  import Icon from '../../../ui/controls/Icon.svelte';
  import ShareButton from '../../../ui/controls/ShareButton.svelte';
  import Confetti from '../../../ui/display/Confetti.svelte';
  import QrCode from '../../../ui/display/QrCode.svelte';
  import { appLink } from '../../../ui/links.ts';
  import type { Attempt, Standing } from '../../rules/homework/attempt.ts';
  import { handInHash, handInPayload, type HandIn } from '../../rules/homework/hand-in-link.ts';
  import type { TaskLink } from '../../rules/homework/task-link.ts';
  import { isLate } from '../../rules/homework/task.ts';
  import { t } from '../../words/homework/index.ts';
  import LinkField from './LinkField.svelte';

  interface Props {
    link: TaskLink;
    handIn: HandIn;
    results: Attempt['results'];
    standing: Standing;
    /** This browser has been in the class's room, at this address. */
    handsInByItself: boolean;
    /** It has just been finished. */
    cheers: boolean;
    onsent: () => void;
    onagain: () => void;
    /** More buttons. */
    children: Snippet;
  }
  const {
    link,
    handIn,
    results,
    standing,
    handsInByItself,
    cheers,
    onsent,
    onagain,
    children,
  }: Props = $props();

  const { task, teacherHost } = $derived(link);
  const solved = $derived(handIn.claims.filter(Boolean).length);
  const hash = $derived(handInHash(handInPayload(handIn)));
  const base = $derived(
    teacherHost ? Object.assign(new URL(location.href), { host: teacherHost }).href : undefined,
  );
</script>

<div class="stack sheet">
  <div class="felt">
    {#if cheers && solved > 0}<span class="confetti"><Confetti /></span>{/if}
    <h2>{game.daily.score(solved, results.length)}</h2>
    <p>
      <bdi translate="no">{handIn.name}</bdi> · <bdi translate="no">{task.className}</bdi>
      {#if isLate(task, handIn.finished)}· {t.homework.late}{/if}
    </p>
  </div>
  {#if standing === 'removed'}
    <p class="notice">{t.homework.wasRemoved}</p>
    <button class="primary big" onclick={onagain}>{t.homework.again}</button>
  {:else}
    {#if standing === 'kept'}<p>{t.homework.howToHandIn}</p>{:else}
      <p class="centre"><b><Icon name="correct" /> {t.homework[standing]}</b></p>
    {/if}
    <LinkField label={t.homework.handInLink} link={appLink(hash, base)} />
    <ShareButton
      primary={standing === 'kept'}
      label={t.homework.send}
      text={t.homework.shareText(handIn.name, task.className)}
      {hash}
      {base}
      onshare={onsent}
    />
    {#if standing !== 'received'}
      {#if handsInByItself}<p class="note">{t.homework.byItself}</p>{/if}
      <div class="qr"><QrCode text={appLink(hash, base)} label={t.homework.qr} /></div>
    {/if}
    {#if standing === 'kept'}
      <button class="quiet" onclick={onsent}>{t.homework.sentAlready}</button>
    {/if}
  {/if}
  <div class="marks"><Marks {results} length={results.length} large /></div>
  <div class="row even">
    {#if standing !== 'removed'}<button onclick={onagain}>{t.homework.again}</button>{/if}
    {@render children()}
  </div>
  {#if standing !== 'removed'}<p class="note centre">{t.homework.againNote}</p>{/if}
</div>

<style>
  .sheet {
    width: min(100%, 28em);
    margin-inline: auto;
  }
  .felt {
    position: relative;
    padding: 1.1em 1em;
    border-radius: 1.5em;
    text-align: center;
    overflow-wrap: anywhere;
  }
  h2 {
    font-size: 2.6em;
    font-weight: 900;
  }
  .confetti {
    display: contents;
  }
  /* Scraps at rest would lie on the words. */
  @media (prefers-reduced-motion: reduce) {
    .confetti {
      display: none;
    }
  }
  .qr {
    width: min(100%, 14em);
    margin-inline: auto;
  }
  .marks {
    margin-block: 8px;
  }
</style>
