<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../i18n/common/index.ts';
  import Icon from '../controls/Icon.svelte';
  import { shell } from '../shell.svelte.ts';
  import PartFailed from './PartFailed.svelte';

  interface Props {
    title: string;
    /** A `game` fills the window, never scrolls, and has text that grows with the window. */
    kind?: 'page' | 'game';
    /** A page with room for `Columns`. */
    wide?: boolean;
    /** Green felt in place of paper. */
    felt?: boolean;
    /** With no header to see, for a screen whose top edge is played on. */
    bare?: boolean;
    /** Where the arrow leads, if not home. */
    back?: string;
    /** Given while a part of the screen can't be fetched. */
    loadAgain?: () => void;
    /** Stands in the title's place. */
    heading?: Snippet;
    actions?: Snippet;
    children: Snippet;
  }
  const {
    title,
    kind = 'page',
    wide = false,
    felt = false,
    bare = false,
    back,
    loadAgain,
    heading,
    actions,
    children,
  }: Props = $props();

  $effect(() => {
    document.title = `${title} · TwoFour`;
  });

  $effect(() => {
    document.documentElement.classList.toggle('still', kind !== 'page');
    return () => document.documentElement.classList.remove('still');
  });

  // The browser's own bar takes the first colour that it finds.
  $effect(() => {
    if (!felt) return;
    const meta = Object.assign(document.createElement('meta'), {
      name: 'theme-color',
      content: '#0f625b',
    });
    document.head.prepend(meta);
    return () => meta.remove();
  });
</script>

<div class={['screen', kind, { wide, felt, bare }]}>
  {#if bare}<h1 class="unseen" tabindex="-1">{title}</h1>{:else}<header>
      <a
        class="button quiet icon"
        href={back ?? '#/'}
        aria-label={back ? t.common.back : t.common.home}
      >
        <Icon name="back" />
      </a>
      <div class="title">
        <h1 class={{ unseen: heading }} tabindex="-1">{title}</h1>
        {@render heading?.()}
      </div>
      <div class="actions">
        {#if shell.roomHash && shell.roomHash !== shell.hash}
          <a
            class="button primary icon"
            href={shell.roomHash}
            aria-label={t.common.backToRoom}
            title={t.common.backToRoom}
          >
            <Icon name="people" />
          </a>
        {/if}
        {@render actions?.()}
      </div>
    </header>{/if}
  <main>
    {#if shell.storageTrouble}
      <div class="problem note row trouble">
        <p class="grow" role="alert">{t.common.notSaving[shell.storageTrouble]}</p>
        {#if shell.storageTrouble === 'outdated'}
          <button onclick={() => shell.updateApp()}>{t.common.reload}</button>
        {/if}
      </div>
    {/if}
    {#if loadAgain}<PartFailed onretry={loadAgain} />{/if}
    {@render children()}
  </main>
</div>

<style>
  .screen {
    --side: max(12px, env(safe-area-inset-left), env(safe-area-inset-right));
    display: flex;
    flex-direction: column;
    min-height: calc(100 * var(--dvh));
    padding: env(safe-area-inset-top) var(--side) var(--foot);
  }
  .trouble {
    flex: none;
    flex-wrap: nowrap;
  }
  .trouble button {
    flex: none;
  }
  .page > * {
    width: 100%;
    max-width: 42rem;
    margin-inline: auto;
  }
  @media screen and (min-width: 62rem) {
    .wide > * {
      max-width: 72rem;
    }
  }
  .game {
    height: calc(100 * var(--dvh));
    min-height: 0;
    font-size: max(1rem, min(2.2 * var(--dvh), 2.2vw));
  }
  .bare {
    padding-top: calc(env(safe-area-inset-top) + 6px);
  }
  header {
    display: grid;
    flex: none;
    grid-template-columns: minmax(max-content, 1fr) minmax(0, auto) minmax(max-content, 1fr);
    align-items: center;
    min-height: max(52px, min(3.2em, 9vw));
    font-size: min(1.1em, 4.8vw);
  }
  header > a {
    justify-self: start;
    margin-left: -8px;
  }
  .title {
    text-align: center;
  }
  .actions {
    display: flex;
    align-items: center;
    justify-content: flex-end;
    gap: 2px;
    min-width: calc(var(--tap) - 8px);
    margin-right: -8px;
  }
  h1 {
    overflow: hidden;
    font-size: 1em;
    line-height: 1.4;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  main {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 16px;
    min-height: 0;
  }
  .game main {
    gap: 8px;
  }
  @media (orientation: landscape) and (max-height: 540px) {
    header {
      min-height: var(--tap);
    }
    .game main {
      gap: 4px;
    }
  }
  @media print {
    .screen,
    .screen > main {
      display: block;
      max-width: none;
      min-height: 0;
      padding: 0;
    }
    header {
      display: none;
    }
  }
</style>
