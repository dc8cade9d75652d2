<script lang="ts">
  import { classAt } from '../../../matches/rules/class-info.ts';
  import OneReport from './OneReport.svelte';
  import ReportList from './ReportList.svelte';

  const { path }: { path: string[] } = $props();
  const [id, classId] = $derived(path);
</script>

{#if id && id !== 'of'}<OneReport {id} />{:else}<ReportList
    classId={classId && classAt(classId)}
  />{/if}
