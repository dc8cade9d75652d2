<script lang="ts">
  import { codeText } from '../../../core/codes.ts';
  import { pickLanUrl, type LanAddress } from '../../../core/config.ts';
  import { t } from '../../../i18n/host/index.ts';
  import { useStorage } from '../../../storage/device.ts';
  import Select from '../../../ui/controls/Select.svelte';
  import ShareButton from '../../../ui/controls/ShareButton.svelte';
  import QrCode from '../../../ui/display/QrCode.svelte';
  import { appLink, ON_LOCALHOST } from '../../../ui/links.ts';
  import { shell } from '../../../ui/shell.svelte.ts';
  import { joinHash } from '../../session/invitation-link.ts';
  import type { HostState } from './host-state.svelte.ts';

  const { host, large = false }: { host: HostState; large?: boolean } = $props();

  const choice = useStorage().slots.text('lan-url');

  const config = $derived(
    ON_LOCALHOST && host.network.state === 'open' ? host.network.config : undefined,
  );
  const addresses = $derived(config?.lanAddresses ?? []);
  const choosing = $derived(addresses.length > 1);
  const lanUrl = $derived(config && pickLanUrl(config, shell.chosenLanUrl));
  const hash = $derived(joinHash(host.view.code, host.view.invitation));
  const link = $derived(appLink(hash, lanUrl));
  /** What is shown is short to type. Whoever types it hears the rest from the host. */
  const shortLink = $derived(appLink(joinHash(host.view.code), lanUrl));

  function optionFor({ url, name }: LanAddress): { value: string; text: string } {
    const address = url.replace(/^https?:\/\/|(:\d+)?\/$/g, '');
    return { value: url, text: name ? `${address} · ${name}` : address };
  }
</script>

<section class={['paper', { large, choosing }]}>
  <p class="note label" aria-hidden="true">
    {t.room.code}{host.view.locked ? ` · ${t.host.locked}` : ''}
  </p>
  <div class="code" translate="no" role="group" aria-label={t.room.code}>
    {codeText(host.view.code)}
  </div>
  <div class="ways">
    <div class="qr"><QrCode text={link} label={t.host.scan} /></div>
    {#if !large}<ShareButton label={t.host.shareLink} {hash} base={lanUrl} />{/if}
  </div>
  <a href={link} translate="no" target="_blank" rel="noreferrer">{shortLink}</a>
  {#if ON_LOCALHOST && !lanUrl && host.network.state !== 'opening'}<p class="note">
      {t.common.onlyThisComputer}
    </p>{/if}
  {#if choosing}
    <div class="addresses">
      <Select
        label={t.common.otherAddress}
        options={addresses.map(optionFor)}
        value={lanUrl}
        onchange={(url) => choice.write((shell.chosenLanUrl = url))}
      />
    </div>
  {/if}
</section>

<style>
  section {
    display: grid;
    flex: none;
    justify-items: center;
    gap: 0.3em;
    width: min(100%, 24em);
    margin: auto;
    padding: 0.6em 0.7em 0.8em;
    border: 1px solid transparent;
    border-radius: 1.4em;
    text-align: center;
  }
  .label {
    margin-bottom: -0.4em;
    font-weight: 800;
  }
  .code {
    font-size: min(3.2em, 13vw, 10 * var(--dvh));
    font-weight: 900;
    line-height: 1.1;
    white-space: nowrap;
  }
  .ways {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.7em;
    width: 100%;
  }
  .qr {
    flex: none;
    width: clamp(128px, min(24 * var(--dvh), 44vw) - 8px, 13em);
  }

  .ways > :global(button) {
    flex: 1 1 5em;
    max-width: 7em;
    flex-direction: column;
    min-width: min-content;
    padding: 0.8em 0.4em;
    color: var(--accent);
  }
  a {
    padding-block: 3px;
    font-size: min(0.85em, 3.9vw);
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  .addresses {
    max-width: 100%;
    font-size: 0.85rem;
  }
  @media (orientation: landscape) and (min-height: 541px) {
    .large {
      width: 100%;
    }

    .large .code {
      font-size: min(7vw, 14 * var(--dvh));
    }
    .large .qr {
      width: min(36vw, 50 * var(--dvh));
    }
    .large.choosing .qr {
      width: min(36vw, 54 * var(--dvh) - 5rem);
    }
    .large a {
      font-size: min(1.1em, 1.8vw);
      font-weight: 800;
    }
  }
</style>
