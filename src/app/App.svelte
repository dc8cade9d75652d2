<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { CLASS_PARTS, provideLinkUpgrade, readClassList } from '../classes/routes.ts';
  import { provideClassLists } from '../contests/class-list.ts';
  import { reporting } from '../core/failures.ts';
  import { t } from '../i18n/common/index.ts';
  import { language } from '../i18n/text.svelte.ts';
  import { loadWithRetries, reloadIfOnline } from '../net/files.ts';
  import { providePlayers, type Players } from '../players/players.svelte.ts';
  import { provideClassParts } from '../room/class-parts.ts';
  import { provideStorage, type DeviceStorage } from '../storage/device.ts';
  import { hearEachFinger } from '../ui/input/fingers.ts';
  import { rescueFocus } from '../ui/input/focus.ts';
  import Toast from '../ui/layout/Toast.svelte';
  import { providePreferences } from '../ui/preferences.ts';
  import { shell } from '../ui/shell.svelte.ts';
  import { provideApp, type AppServices } from './context.ts';
  import Failure from './Failure.svelte';
  import { loadPage, type Page } from './router.ts';

  interface Props {
    storage: DeviceStorage;
    players: Players;
    services: AppServices;
    /** Undefined if it failed to load. */
    first: Page | undefined;
  }
  const { storage, players, services, first }: Props = $props();
  untrack(() => {
    provideStorage(storage);
    providePlayers(players);
    provideClassParts(CLASS_PARTS);
    provideClassLists(readClassList);
    provideLinkUpgrade(async (payloads) =>
      payloads.map((await loadWithRetries(() => import('../upgrades/links.ts'))).upgradeHandIn),
    );
    provideApp(services);
    providePreferences(services.preferences);
  });

  let page = $state.raw(untrack(() => first));

  let retrying = $state(false);

  async function retry(): Promise<void> {
    retrying = true;
    await show(shell.hash);
    if (!page) await reloadIfOnline();
    retrying = false;
  }

  async function show(hash: string): Promise<void> {
    const next = await loadPage(hash).catch(reporting('loading a screen'));
    if (hash !== shell.hash) return;
    [page, shell.shownHash] = [next, hash];
    await tick();
    scrollTo(0, 0);
    rescueFocus();
  }

  $effect(hearEachFinger);

  $effect(() => {
    document.documentElement.lang = language();
  });

  $effect(() => {
    const { hash } = shell;
    if (hash !== untrack(() => shell.shownHash)) queueMicrotask(() => show(hash));
  });
</script>

{#if retrying || shell.hash !== shell.shownHash}<div
    class="loading"
    role="progressbar"
    aria-label={t.common.loading}
  ></div>{/if}
{#if page}
  {#key page}
    <svelte:boundary onerror={reporting('showing a screen')}>
      {#key page.isPersonal && players.turn}<page.Screen path={page.path} />{/key}
      <!-- eslint-disable-next-line @typescript-eslint/no-unused-vars -- onerror has reported it -->
      {#snippet failed(_error, reset)}<Failure text={t.common.broken} onretry={reset} />{/snippet}
    </svelte:boundary>
  {/key}
{:else}
  <Failure text={t.common.loadFailed} onretry={retry} />
{/if}
<Toast />

<style>
  .loading {
    position: fixed;
    inset: 0 0 auto;
    height: 3px;
    background: var(--accent);
    transform-origin: left;
    animation: load 4s 0.2s ease-out backwards;
  }
  @keyframes load {
    from {
      transform: scale(0, 1);
    }
  }
</style>
