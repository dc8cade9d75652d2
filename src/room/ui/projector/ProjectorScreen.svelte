<script lang="ts">
  import type { Snippet } from 'svelte';
  import { codeText } from '../../../core/codes.ts';
  import { t } from '../../../i18n/host/index.ts';
  import Screen from '../../../ui/layout/Screen.svelte';
  import type { HostState } from '../host/host-state.svelte.ts';
  import { roomTitle } from '../round/titles.ts';

  interface Props {
    host: HostState;
    actions: Snippet;
    children: Snippet;
  }
  const { host, actions: buttons, children }: Props = $props();

  const { room, code } = $derived(host.view);
</script>

<!-- A screen whose heading reads from the back of a room, with the code in its corner. -->
<div class="projecting">
  <Screen title={roomTitle(room, true)} kind="game" felt>
    {#snippet actions()}
      {#if room.round}
        <p><span>{t.host.joinWith}</span> <b translate="no">{codeText(code)}</b></p>
      {/if}
      {@render buttons()}
    {/snippet}
    {@render children()}
  </Screen>
</div>

<style>
  p {
    display: none;
  }
  @media (orientation: landscape) and (min-width: 480px) {
    .projecting :global(header),
    .projecting :global(main) {
      padding-inline: 1vw;
    }
    .projecting :global(header) {
      min-height: max(var(--tap), 2.1em);
      grid-template-columns: auto minmax(0, 1fr) max-content;
      font-size: max(min(1.1rem, 3.4vw), min(3vw, 4.6 * var(--dvh)));
    }
    .projecting :global(h1) {
      text-align: start;
    }
    .projecting :global(header .icon) {
      width: 2em;
      font-size: max(18px, 0.6em);
    }
    p {
      display: block;
      padding-inline: 0.5em;
      white-space: nowrap;
    }
    span {
      font-size: 0.75em;
    }
    b {
      font-weight: 900;
    }
  }
  @media (orientation: portrait) and (min-width: 600px) {
    p {
      display: block;
    }
  }
</style>
