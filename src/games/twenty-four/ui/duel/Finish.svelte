<script lang="ts">
  import Podium from '../../../../ui/podium/Podium.svelte';
  import SharePodium from '../../../../ui/podium/SharePodium.svelte';
  import { storyOf } from '../../../../ui/podium/story.ts';
  import { finishersOf, type Match } from '../../rules/duel/match.ts';
  import { t } from '../../words/duel/index.ts';
  import HeadToHead from './HeadToHead.svelte';
  import Intermission from './Intermission.svelte';
  import type { Sitting } from './sitting.svelte.ts';
  import { useNames } from './names.ts';

  const { sitting, match }: { sitting: Sitting; match: Match } = $props();
  const namesOf = useNames();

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
      <button onclick={() => sitting.leave()}>{t.duel.changePlayers}</button>
    </div>
  {/snippet}
</Intermission>

<style>
  .row > :global(button) {
    padding-inline: 0.5em;
  }
</style>
