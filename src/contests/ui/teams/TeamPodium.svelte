<script lang="ts">
  import { rankedByPoints } from '../../../matches/rules/teams.ts';
  import { classHash } from '../../../room/ui/hashes.ts';
  import Stage from '../../../room/ui/layout/Stage.svelte';
  import IconButton from '../../../ui/controls/IconButton.svelte';
  import TeamBadge from '../../../ui/display/TeamBadge.svelte';
  import Screen from '../../../ui/layout/Screen.svelte';
  import Podium from '../../../ui/podium/Podium.svelte';
  import { teamStoryOf } from '../../../ui/podium/story.ts';
  import { scoresOf, type TeamMatch } from '../../rules/team-match.ts';
  import { t } from '../../words/index.ts';
  import type { TeamLesson } from './lesson.svelte.ts';
  import MatchMenu from './MatchMenu.svelte';
  import { namesOf } from './names.ts';

  const { lesson, match }: { lesson: TeamLesson; match: TeamMatch } = $props();

  const { classId, teams, settings } = $derived(match);
  const ranked = $derived(
    rankedByPoints(
      namesOf(teams).map((name, team) => ({ name, team, points: scoresOf(match)[team] ?? 0 })),
    ),
  );
  let showsMenu = $state(false);

  const membersOf = (team: number): string =>
    teams[team]?.members.flatMap((id) => lesson.list?.find(id)?.label ?? []).join(t.teams.comma) ??
    '';
</script>

{#snippet sheet()}
  <div class="row even">
    <a class="button" href="#/reports/{match.id}">{t.teams.report}</a>
    <button onclick={() => (lesson.isShown = false)}>{t.teams.change}</button>
  </div>
  <button class="primary big" onclick={() => lesson.start({ classId, teams, settings })}>
    {t.teams.again}
  </button>
{/snippet}

<Screen title={t.teams.title} back={lesson.list ? classHash(classId) : undefined} kind="game" felt>
  {#snippet actions()}
    <IconButton icon="more" label={t.teams.menu} onclick={() => (showsMenu = true)} />
  {/snippet}
  <Stage label={t.teams.result} share={0.56} fills {sheet}>
    <div class="podium"><Podium story={teamStoryOf(ranked)} /></div>
    {#snippet second()}
      <ol class="panel" aria-label={t.common.teams}>
        {#each ranked as { name, team, points } (team)}
          <li>
            <span class="badge" aria-hidden="true"><TeamBadge {team} /></span>
            <p class="grow" translate="no">
              <b><bdi>{name}</bdi></b><small>{membersOf(team)}</small>
            </p>
            <b class="points" translate="no">{points}</b>
          </li>
        {/each}
      </ol>
    {/snippet}
  </Stage>
</Screen>
{#if showsMenu}<MatchMenu {lesson} {match} onclose={() => (showsMenu = false)} />{/if}

<style>
  .podium {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 13em;
  }
  ol {
    margin-block: auto;
    padding-block: 0.4em;
    font-size: 1.1em;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.6em;
    padding-block: 0.2em;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
  .badge {
    flex: none;
  }
  small {
    display: block;
    color: var(--soft);
    font-size: 0.65em;
  }
  .points {
    flex: none;
    font-size: 1.4em;
  }
</style>
