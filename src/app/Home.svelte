<script lang="ts">
  import type { Component } from 'svelte';
  import { loadHomeworkPanel } from '../classes/home.ts';
  import { reporting } from '../core/failures.ts';
  import { GAMES } from '../games/catalogue.ts';
  import { t } from '../i18n/common/index.ts';
  import { loaded } from '../net/parts.ts';
  import { usePlayers } from '../players/players.svelte.ts';
  import PlayerSwitch from '../players/PlayerSwitch.svelte';
  import { useStorage } from '../storage/device.ts';
  import Icon from '../ui/controls/Icon.svelte';
  import IconButton from '../ui/controls/IconButton.svelte';
  import LinkPanel from '../ui/controls/LinkPanel.svelte';
  import { shell } from '../ui/shell.svelte.ts';
  import { useApp } from './context.ts';
  import { install } from './install.svelte.ts';

  const { keeping } = useApp();
  const players = usePlayers();
  let warns = $state(false);
  let Homework = $state<Component>();
  loadHomeworkPanel(useStorage()).then(
    (panel) => (Homework = panel),
    reporting('loading homework'),
  );

  document.title = 'TwoFour';
  $effect(() => {
    if (keeping.takeWarning()) warns = true;
  });
</script>

<main>
  <header>
    <h1 translate="no" class="grow" tabindex="-1">Two<span>Four</span></h1>

    <a class="button quiet classes" href="#/classes"><Icon name="classes" />{t.common.classes}</a>
    <a
      class="button quiet icon"
      href="#/settings"
      aria-label={t.common.settings}
      title={t.common.settings}
    >
      <Icon name="settings" />
    </a>
  </header>

  {#if shell.roomHash}<a class="button primary" href={shell.roomHash}>
      <Icon name="people" />{t.common.backToRoom}
    </a>{/if}

  <PlayerSwitch />

  <nav>
    {#key players.turn}
      <div class="games">
        {#each GAMES as { id, homePanel } (id)}{const Panel = $derived(loaded(homePanel))}<Panel
          />{/each}
      </div>
      <div class="more">
        <div class="dailies">
          {#each GAMES as { id, dailyPanel } (id)}{#if dailyPanel}{const Panel = $derived(
                loaded(dailyPanel),
              )}<Panel />{/if}{/each}
        </div>
        <div class="rooms">
          <LinkPanel href="#/host" title={t.common.host} icon="people" />
          <LinkPanel href="#/join" title={t.common.join} icon="enter" />
          {#each GAMES as { id, linkPanel } (id)}{#if linkPanel}{const Panel = $derived(
                loaded(linkPanel),
              )}<Panel />{/if}{/each}
          <LinkPanel href="#/teams" title={t.common.teams} icon="flag" />
        </div>
      </div>
    {/key}
    <!-- Last, so that it moves no other link as it arrives. -->
    <Homework />
  </nav>

  {#if warns}
    <aside class="notice row" aria-live="polite">
      <p class="note">{t.common.mayBeCleared}</p>
      <a class="button grow" href="#/settings">{t.common.backUp}</a>
      <IconButton icon="close" label={t.common.close} onclick={() => (warns = false)} />
    </aside>
  {/if}
  <footer class="row note" aria-live="polite">
    {#if install.waiting && !shell.roomHash}
      <span class="grow">{t.common.updateReady}</span>
      <button class="primary" onclick={() => install.update()}>{t.common.update}</button>
    {:else}
      <span class="grow">
        {#if install.offlineReady}<Icon name="correct" /> {t.common.offlineReady}{/if}
      </span>
      {#if install.offer}
        <button onclick={() => install.ask()}>{t.common.install}</button>
      {:else if install.onIos && !install.installed}
        <a class="button" href="#/settings">{t.common.install}</a>
      {/if}
    {/if}
  </footer>
</main>

<style>
  main {
    --gap: clamp(8px, 1.5 * var(--dvh), 20px);
    display: flex;
    flex-direction: column;
    gap: var(--gap);
    max-width: 42em;
    min-height: calc(100 * var(--dvh));
    margin: auto;
    /* Not centred, so that a notice at the foot moves nothing. */
    padding: max(6px, env(safe-area-inset-top), 10 * var(--dvh) - 3.6em)
      max(14px, env(safe-area-inset-right)) var(--foot) max(14px, env(safe-area-inset-left));
    font-size: max(1rem, min(2.2 * var(--dvh), 2.2vw));
  }
  header {
    display: flex;
    align-items: center;
    font-size: 1.15em;
  }
  h1 {
    flex-shrink: 0;
    font-size: min(1.9em, 5.4 * var(--dvh) + 6px, 9.6vw);
    font-weight: 900;
    letter-spacing: -0.02em;
  }
  .classes {
    flex: 0 1 auto;
    padding-inline: 0.3em;
    color: var(--accent);
    font-size: min(0.85em, 4.2vw);
  }
  h1 span {
    color: var(--accent);
  }
  nav,
  nav div {
    display: grid;
    gap: var(--gap);
  }
  nav .dailies {
    display: flex;
  }
  .rooms {
    grid-template-columns: repeat(auto-fit, minmax(4em, 1fr));
  }
  .rooms > :global(a) {
    padding-inline: min(0.9em, 2.4vw) 0;
    font-size: min(1em, 4.4vw);
  }
  aside .note {
    flex-basis: 100%;
    color: inherit;
  }
  footer {
    min-height: var(--tap);
    margin-top: calc(4px - var(--gap));
  }
  @media (orientation: landscape) {
    main {
      max-width: 68em;
    }
    .games,
    .more {
      grid-template-columns: 1fr 1fr;
    }
  }
</style>
