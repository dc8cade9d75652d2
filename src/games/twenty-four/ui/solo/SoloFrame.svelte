<script lang="ts">
  import type { Snippet } from 'svelte';
  import { Later } from '../../../../net/later.svelte.ts';
  import IconButton from '../../../../ui/controls/IconButton.svelte';
  import TitleButton from '../../../../ui/controls/TitleButton.svelte';
  import Screen from '../../../../ui/layout/Screen.svelte';
  import { t } from '../../words/index.ts';
  import { SOLO_REST, type SoloRest } from './rest-part.ts';

  interface Props {
    mode: keyof typeof t.solo.modes | null;
    /** If not the mode's name. */
    title?: string;
    felt?: boolean;
    /** That of the run on the screen, so that one press tries again for both. */
    later?: Later<SoloRest>;
    /** The mode's choices, in its menu. */
    options?: Snippet<[close: () => void]>;
    /** The mode's score or clock, under the title. */
    bar?: Snippet;
    /** In the place of the Statistics button. */
    action?: Snippet;
    children: Snippet;
  }
  const {
    mode,
    title,
    later = new Later(SOLO_REST),
    felt = true,
    options,
    bar,
    action,
    children,
  }: Props = $props();

  let dialog = $state<'menu' | 'statistics' | null>(null);
  const rest = $derived(later.value);
  const name = $derived(title ?? (mode ? t.solo.modes[mode] : t.solo.puzzle));
</script>

<Screen title="{t.hand.title} · {name}" kind="game" {felt} loadAgain={later.retry}>
  {#snippet heading()}
    {#if rest}<TitleButton
        label={t.solo.mode}
        title={name}
        onclick={() => (dialog = 'menu')}
      />{/if}
  {/snippet}
  {#snippet actions()}
    {#if action}{@render action()}{:else if rest}
      <IconButton
        icon="chart"
        label={t.common.statistics}
        onclick={() => (dialog = 'statistics')}
      />
    {/if}
  {/snippet}
  {#if bar}<div class="bar">{@render bar()}</div>{/if}
  {@render children()}
</Screen>

{#if rest && dialog === 'menu'}
  <rest.ModeMenu {mode} {options} onclose={() => (dialog = null)} />
{:else if rest && dialog}
  <rest.Statistics onclose={() => (dialog = null)} />
{/if}

<style>
  .bar {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 0.8em;
    width: min(100%, 31em);
    margin: 0 auto -4px;
    font-size: min(1em, 5.4vw);
    white-space: nowrap;
  }
</style>
