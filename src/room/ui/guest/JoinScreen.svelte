<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { parseCode } from '../../../core/codes.ts';
  import { reportFailure } from '../../../core/failures.ts';
  import { namesIn, type Party } from '../../../core/players/teams.ts';
  import { GAMES } from '../../../games/catalogue.ts';
  import { t } from '../../../i18n/room/index.ts';
  import { reloadIfOnline } from '../../../net/files.ts';
  import { afterFrame } from '../../../net/later.svelte.ts';
  import { loadPart } from '../../../net/parts.ts';
  import { parseUrl } from '../../../net/url.ts';
  import { usePlayers } from '../../../players/players.svelte.ts';
  import WhoIsPlaying from '../../../players/WhoIsPlaying.svelte';
  import YourName from '../../../players/YourName.svelte';
  import { useStorage } from '../../../storage/device.ts';
  import LanguageButton from '../../../ui/controls/LanguageButton.svelte';
  import Screen from '../../../ui/layout/Screen.svelte';
  import Wait from '../../../ui/layout/Wait.svelte';
  import { appLink } from '../../../ui/links.ts';
  import { shell } from '../../../ui/shell.svelte.ts';
  import { useClassParts } from '../../class-parts.ts';
  import { SEATED } from '../../routes.ts';
  import type { Ticket } from '../../rules/guest/ticket.ts';
  import { joinHash, parseInvitation } from '../../session/invitation-link.ts';
  import Stage from '../layout/Stage.svelte';
  import { Doorstep } from './doorstep.svelte.ts';
  import type { Joining } from './joining.svelte.ts';
  import Welcome from './Welcome.svelte';

  const storage = useStorage();
  const classParts = useClassParts();
  const players = usePlayers();
  const games = new Set(GAMES.map(({ id }) => id));

  const { path }: { path: string[] } = $props();
  const linked = untrack(() => parseCode(path[0] ?? '')?.code);

  let typedCode = $state(untrack(() => path[0] ?? ''));
  let yourName = $state<YourName>();
  /** Who last tried to join. */
  let chosen: Party | undefined;
  /** Set while a team is being made. With `typed`, that name looked like several. */
  let team = $state.raw<{ typed?: string; onone?: () => void }>();
  /** A box that is being typed in is not taken away. */
  let offersName = $state(players.named.length === 0);
  let wasAskedWho = $state(false);
  let problem = $state('');
  /** Whoever may have a seat already is not shown the form. */
  let looking = $state(linked !== undefined && storage.slots.names('ticket/').length > 0);
  let seated = $state.raw<Awaited<ReturnType<typeof SEATED>>['default']>();
  let awaitsFiles = $state(false);
  const joining = $derived(seated?.joiningOn(storage, classParts));

  async function load(): Promise<Joining | undefined> {
    try {
      return (seated = await loadPart(SEATED)).joiningOn(storage, classParts);
    } catch (error) {
      reportFailure('loading a room', error);
      [problem, looking] = [t.common.loadFailed, false];
      return undefined;
    }
  }

  const entered = $derived(parseCode(typedCode));
  const site = $derived(entered?.site ? parseUrl(entered.site) : null);
  const otherSite = $derived(site?.host === location.host ? null : site);
  const player = $derived(joining?.player?.code === entered?.code ? joining?.player : null);
  const ending = $derived(player?.ending);
  const busy = $derived(awaitsFiles || (!!player && !ending));
  const hasSeat = $derived(!!player?.view || player?.waiting === 'removed');

  const doorstep = new Doorstep(() => joining);
  const refusal = $derived(player ? ending : doorstep.obstacleAt(entered?.code));
  const failure = $derived(refusal?.reason);
  /** Once it is shown, the field stays, so that it doesn't vanish while the code is being mended. */
  let editsCode = $state(!linked);

  const code = $derived(entered?.code);
  const openedAt = shell.shownHash;
  const { heard, unanswered } = $derived(doorstep);
  const invitation = $derived(
    (heard && heard.code === code && !otherSite ? heard.invitation : null) ??
      parseInvitation(typedCode, games) ??
      (code === linked ? parseInvitation(openedAt, games) : null),
  );

  $effect(() => {
    if (invitation) void joining?.games.fetch(invitation.game);
  });

  const asksWho = $derived(wasAskedWho || (!!invitation?.isClass && !offersName));
  $effect(() => {
    if (failure !== 'ask-who') return;
    wasAskedWho = true;
    joining?.forgetRefusal();
  });

  $effect(() => {
    shell.needNetwork(
      'joining',
      !player?.view && !failure && (busy || !code || code !== unanswered),
    );
    return () => shell.needNetwork('joining', false);
  });

  // Joining cuts the question short, so that a slow network has one call to carry.
  const asking = $derived(looking || busy || hasSeat || otherSite ? undefined : code);
  $effect(() => (asking ? doorstep.knock(asking) : undefined));
  $effect(() => (failure === 'locked' && code ? doorstep.waitUntilUnlocked(code) : undefined));

  async function arrive(signal: AbortSignal): Promise<void> {
    const own = await load();
    if (!own || !linked || signal.aborted) return;
    const isIn = await own.resume(linked);
    looking = false;
    if (!isIn) await doorstep.lookUp(linked);
  }

  onMount(() => {
    const leaving = new AbortController();
    // The form is drawn first.
    if (looking) void arrive(leaving.signal);
    else void afterFrame().then(() => arrive(leaving.signal));
    return () => {
      leaving.abort();
      joining?.forgetRefusal();
    };
  });

  $effect(() => {
    if (failure === 'closed' || failure === 'unknown' || failure === 'host-gone') editsCode = true;
  });

  $effect(() => {
    if (!player?.view) return;
    if (player.code === linked) shell.replaceHash(joinHash(player.code));
    else location.replace(joinHash(player.code));
  });

  async function join(who: Party | undefined, intent: Ticket['intent'] = 'join'): Promise<void> {
    if (!entered) return void (problem = t.room.badCode);
    if (!who) return;
    chosen = who;
    const { code } = entered;
    const hasFailed = problem === t.common.loadFailed;
    awaitsFiles = !joining;
    const own = joining ?? (await load());
    awaitsFiles = false;
    if (!own) return hasFailed ? reloadIfOnline() : undefined;
    problem = '';
    await own.join(code, who, intent);
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    if (busy || asksWho) return;
    if (!entered || !mayBeTeam(yourName?.newName() ?? '', joinAsTyped)) joinAsTyped();
  }

  function mayBeTeam(typed: string, onone: () => void): boolean {
    if (namesIn(typed).length > 1) makeTeam({ typed, onone });
    return !!team;
  }

  function makeTeam(from: typeof team): void {
    team = from;
    if (!seated) void load();
  }

  function joinAsTyped(): void {
    const known = players.named.map(({ id }) => id);
    const who = entered ? yourName?.take() : undefined;
    void join(who, who && known.includes(who.id) ? 'assume' : 'join');
  }
</script>

{#snippet sheet()}
  <div class="stack join">
    {#if editsCode || !asksWho}<form class="stack" {onsubmit}>
        {#if editsCode}
          <label class="field">
            {t.room.code}<input
              class="digits"
              bind:value={typedCode}
              inputmode="numeric"
              autocomplete="off"
              placeholder="1234 5678"
            />
          </label>
        {/if}
        {#if !asksWho}
          <div class="stack" oninput={() => (offersName = true)}>
            <YourName bind:this={yourName} />
          </div>
          <button class="primary big" disabled={busy}>{t.room.join}</button>
        {/if}
      </form>{/if}
    {#if asksWho}<WhoIsPlaying
        action={t.room.join}
        onchoose={join}
        onname={mayBeTeam}
        disabled={busy}
      />{/if}

    <div class="news stack">
      {#if otherSite && entered}
        <p class="notice">
          {t.room.otherSite(otherSite.host)}
          <a href={appLink(joinHash(entered.code, invitation), otherSite.href)} rel="noreferrer">
            {t.room.openThere}
          </a>
        </p>
      {/if}
      {#if problem}
        <p class="problem" role="alert">{problem}</p>
      {:else if seated && refusal}
        <seated.JoinRefusal
          {refusal}
          isFromLink={code === linked || !!entered?.site}
          onrename={(name) => join(chosen && { ...chosen, name })}
          onclaim={() => join(chosen, 'claim')}
        />
      {:else if awaitsFiles}<Wait text={t.room.connecting} />
      {:else if player}
        <Wait
          text={player.waiting
            ? t.room.waiting[player.waiting]
            : player.trouble === 'away'
              ? t.room.failures.away
              : t.room.connecting}
        />
        {#if !hasSeat}<button type="button" onclick={() => joining?.leave()}>
            {t.common.cancel}
          </button>{/if}
      {/if}
    </div>
  </div>
  <div class="more">
    <button class="quiet" disabled={busy} onclick={() => makeTeam({})}>{t.team.title}</button>
    <a class="button quiet" href="#/check">{t.room.checkConnection}</a>
  </div>
{/snippet}

{#if seated && joining && player?.view}
  <seated.JoinedRoom {joining} {player} view={player.view} />
{:else}
  <Screen title={t.common.join} kind="game" felt loadAgain={joining?.games.retry}>
    {#snippet actions()}<LanguageButton />{/snippet}
    {#if looking}
      <Wait text={t.common.loading} />
    {:else}
      <Stage label={t.room.room} share={0.44} fills {sheet}>
        <Welcome
          {code}
          {invitation}
          hasGame={!!invitation && !!joining?.games.here.includes(invitation.game)}
        />
      </Stage>
    {/if}
  </Screen>
  {#if seated && team}
    <seated.TeamForm
      typed={team.typed}
      onjoin={(party) => {
        team = undefined;
        void join(party);
      }}
      onone={() => {
        team?.onone?.();
        team = undefined;
      }}
      onclose={() => (team = undefined)}
    />
  {/if}
{/if}

<style>
  .join,
  .join :global(.stack) {
    gap: 0.5em;
  }
  /* The sheet grows upwards, so what comes above the fields leaves them where they are. */
  .news {
    order: -1;
    line-height: 1.25;
  }
  .join :global(.field input) {
    font-size: 1.15em;
    font-weight: 800;
  }
  .digits {
    letter-spacing: 0.06em;
  }
  input::placeholder {
    font-weight: 500;
  }
  .more {
    display: flex;
    flex: none;
    justify-content: space-evenly;
    margin-block: -0.3em -0.5em;
    font-size: min(1em, 4.4vw);
  }
  .quiet {
    padding-inline: 0.4em;
    color: var(--soft);
    font-weight: 500;
  }
</style>
