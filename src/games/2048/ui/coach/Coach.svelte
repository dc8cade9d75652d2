<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { reportFailure, reporting } from '../../../../core/failures.ts';
  import { shell } from '../../../../ui/shell.svelte.ts';
  import { t } from '../../words/index.ts';
  import type { Solo2048 } from '../solo/solo.svelte.ts';
  import { fetching } from './coach-file.svelte.ts';
  import { CoachLink } from './coach-link.ts';
  import Hint from './Hint.svelte';
  import Unreachable from './Unreachable.svelte';
  import Watch from './Watch.svelte';
  import Working from './Working.svelte';

  let { solo, asked = $bindable() }: { solo: Solo2048; asked: 'hint' | 'watch' | null } = $props();

  const coach = new CoachLink();
  let failed = $state(false);
  const isWaiting = $derived(failed || fetching.share !== null);

  /** So that it is ready by the first question. A room that is open behind this screen keeps the network. */
  function getReady(): void {
    if (shell.isNetworkFree) coach.reach().catch(reporting('starting the coach'));
  }
  getReady();
  onDestroy(() => (asked = null));

  function onfail(error: unknown): void {
    reportFailure('asking the coach', error);
    failed = true;
  }

  $effect(() => {
    if (asked && !failed) coach.reach().catch(onfail);
  });

  // A move ends the wait, as it ends a hint.
  let isShown = false;
  const position = $derived(solo.current.position);
  $effect(() => {
    if (position) untrack(() => isWaiting && isShown && ([failed, asked] = [false, null]));
    isShown = true;
  });
</script>

<svelte:window ononline={getReady} />

{#if asked && isWaiting}
  <div>
    {#if failed}<Unreachable onretry={() => (failed = false)} />
    {:else}<Working text={t.coach.thinking} />{/if}
  </div>
{:else if asked === 'hint'}
  <Hint {solo} {coach} {onfail} onend={() => (asked = null)} onwatch={() => (asked = 'watch')} />
{:else if asked === 'watch'}
  <Watch {solo} {coach} {onfail} onend={() => (asked = null)} />
{/if}

<style>
  div {
    grid-area: status;
    align-self: center;
  }
</style>
