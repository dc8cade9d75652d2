<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { useStorage } from '../../../storage/device.ts';
  import { setCompany } from '../../../ui/display/company.ts';
  import { rescueFocus } from '../../../ui/input/focus.ts';
  import { ChosenClass } from '../chosen-class.svelte.ts';
  import { TeamLesson } from './lesson.svelte.ts';
  import { namesOf } from './names.ts';
  import TeamPlay from './TeamPlay.svelte';
  import TeamPodium from './TeamPodium.svelte';
  import TeamSetup from './TeamSetup.svelte';

  /** A match that was left for longer is only offered, since the next class may be sitting there. */
  const BREAK_MS = 10 * 60_000;

  const chosen = new ChosenClass();
  const lesson = new TeamLesson();
  /** The match that this tab was showing when it was reloaded. */
  const shown = useStorage().slots.text('team-match', 'tab');
  const { match } = $derived(lesson);
  const isRead = $derived(match !== undefined);
  let hasOpened = $state(false);

  $effect.pre(() => {
    if (!isRead) return;
    untrack(() => {
      const isRecent = match?.stage !== 'finished' && Date.now() - (match?.savedAt ?? 0) < BREAK_MS;
      lesson.isShown = !!match && !chosen.plan && (shown.read() === match.id || isRecent);
      hasOpened = true;
    });
  });

  const shownId = $derived(lesson.isShown ? match?.id : undefined);
  const isFinished = $derived(match?.stage === 'finished');
  $effect(() => {
    void isFinished;
    if (hasOpened) shown.write(shownId);
    rescueFocus();
  });
  onDestroy(() => shown.write(undefined));

  setCompany(
    () => [],
    () => namesOf(match?.teams ?? []),
  );
</script>

{#if match && lesson.isShown}
  {#if isFinished}<TeamPodium {lesson} {match} />{:else}<TeamPlay {lesson} {match} />{/if}
{:else if hasOpened}
  <TeamSetup {lesson} {chosen} />
{/if}
