<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../../i18n/room/index.ts';
  import Icon from '../../../ui/controls/Icon.svelte';
  import Podium from '../../../ui/podium/Podium.svelte';
  import Sentence from '../../../ui/podium/Sentence.svelte';
  import SharePodium from '../../../ui/podium/SharePodium.svelte';
  import { storyOf, teamStoryOf } from '../../../ui/podium/story.ts';
  import type { RoomView, Tally, You } from '../../rules/protocol/protocol.ts';
  import Stage from '../layout/Stage.svelte';
  import { addsUp, screensOf } from '../games.ts';
  import OwnRounds from './OwnRounds.svelte';
  import Standings from './Standings.svelte';

  interface Props {
    room: RoomView;
    tally: Tally;
    /** Left out on the projector. */
    you?: You;
    /** Left out when the host can no longer be asked for it. */
    ontop10?: () => void;
    /** Goes under the standings. */
    extras?: Snippet;
    controls?: Snippet;
  }
  const { room, tally, you, ontop10, extras, controls }: Props = $props();

  const story = $derived(
    room.teams
      ? teamStoryOf(room.teams.map((row) => ({ ...row, name: t.common.team(row.team + 1) })))
      : storyOf(
          room.standings.map((row) => ({ ...row, wins: !!row.last?.wins })),
          tally.players,
          addsUp(room),
        ),
  );
  /** A class's names and results are the teacher's to pass on. */
  const mayShare = $derived(story.steps.length > 0 && !(room.projector && you));
  const caption = $derived(screensOf(room.game).summary(room.settings));
</script>

{#snippet sheet()}
  {#if story.tie}<p class="tie note centre"><Sentence text={story.tie} /></p>{/if}
  <div class="row halves">
    {#if mayShare}<SharePodium {story} {caption} />{/if}
    {#if ontop10}<button onclick={ontop10}><Icon name="trophy" />{t.room.top10.title}</button>{/if}
  </div>
  {@render controls?.()}
{/snippet}

<Stage label={t.room.results} share={0.56} fills {sheet}>
  <div class="podium"><Podium {story} /></div>
  {#snippet second()}
    {#if room.projector && you}<OwnRounds {room} {you} showsScore />{/if}
    <Standings {room} {you} />
    {@render extras?.()}
  {/snippet}
</Stage>

<style>
  .podium {
    display: flex;
    flex: 1;
    flex-direction: column;
  }
  .tie {
    font-size: max(0.9em, min(1.7vw, 2.4 * var(--dvh)));
    line-height: 1.2;
  }
  .halves {
    font-size: min(1em, 5vw);
  }
  .halves > :global(button) {
    flex: 1 1 0;
    min-width: max-content;
    padding-inline: 0.5em;
  }
  @media (orientation: portrait) {
    .podium {
      min-height: min(46 * var(--dvh), 110vw);
    }
  }
</style>
