<script lang="ts">
  import { untrack } from 'svelte';
  import { methodNamed } from '../../rules/solver/method-names.ts';
  import { t } from '../../words/learn/index.ts';
  import Refusal from '../solo/Refusal.svelte';
  import SoloFrame from '../solo/SoloFrame.svelte';
  import Lesson from './Lesson.svelte';
  import LessonList from './LessonList.svelte';

  const { path }: { path: string[] } = $props();

  const [named] = untrack(() => path);
  const method = methodNamed(named?.toLowerCase());
</script>

{#if method}
  <Lesson {method} />
{:else}
  <SoloFrame mode="methods" felt={!!named}>
    {#if named}<Refusal text={t.lessons.unknown} hash="#/24/methods" label={t.lessons.all} />
    {:else}<LessonList />{/if}
  </SoloFrame>
{/if}
