<script lang="ts">
  import Dialog from '../../../../ui/layout/Dialog.svelte';
  import Podium from '../../../../ui/podium/Podium.svelte';
  import SharePodium from '../../../../ui/podium/SharePodium.svelte';
  import { storyOf } from '../../../../ui/podium/story.ts';
  import { finishersOf, recapOf, type Match } from '../../rules/duel/match.ts';
  import { SIDES } from '../../rules/duel/players.ts';
  import { t } from '../../words/duel/index.ts';
  import { t as learn } from '../../words/learn/index.ts';
  import Recap from '../learn/Recap.svelte';
  import HeadToHead from './HeadToHead.svelte';
  import Intermission from './Intermission.svelte';
  import type { Sitting } from './sitting.svelte.ts';
  import { useNames } from './names.ts';

  const { sitting, match }: { sitting: Sitting; match: Match } = $props();
  const namesOf = useNames();

  let showsRecap = $state(false);
  const story = $derived(
    storyOf(finishersOf(match, namesOf(match.players)), match.players.length, false),
  );
</script>

<Intermission action={t.duel.rematch} onaction={() => sitting.start(match.players)}>
  <Podium {story} />
  {#snippet sheet()}
    <HeadToHead results={sitting.results} players={match.players} />
    <div class="row even">
      <SharePodium {story} caption="{t.hand.title} · {t.duel.title}" />
      <button onclick={() => (showsRecap = true)}>{learn.recap.title}</button>
      <button onclick={() => sitting.leave()}>{t.duel.changePlayers}</button>
    </div>
  {/snippet}
</Intermission>
{#if showsRecap}
  <Dialog title={learn.recap.title} onclose={() => (showsRecap = false)}>
    {#each SIDES as side (side)}<Recap
        title={namesOf(match.players)[side]}
        played={recapOf(match, side)}
      />{/each}
  </Dialog>
{/if}

<style>
  .row > :global(button) {
    padding-inline: 0.5em;
  }
</style>
