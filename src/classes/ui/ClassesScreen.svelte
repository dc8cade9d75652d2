<script lang="ts">
  import { classAt } from '../../matches/rules/class-info.ts';
  import { keepFileReaders } from '../../tables/files/table-file.ts';
  import ClassList from './list/ClassList.svelte';
  import OpenClass from './term/OpenClass.svelte';

  const { path }: { path: string[] } = $props();
  const [name, page, pupil] = $derived(path);
  keepFileReaders();
</script>

{#if name}
  <OpenClass id={classAt(name)} pupilId={page === 'pupil' ? pupil : undefined} />
{:else}
  <ClassList />
{/if}
