<script lang="ts">
  import { t } from '../../i18n/settings/index.ts';
  import { useStorage } from '../../storage/device.ts';
  import Choice from '../../ui/controls/Choice.svelte';
  import DownloadButton from '../../ui/controls/DownloadButton.svelte';
  import LanguageSwitch from '../../ui/controls/LanguageSwitch.svelte';
  import Toggle from '../../ui/controls/Toggle.svelte';
  import Screen from '../../ui/layout/Screen.svelte';
  import { useApp } from '../context.ts';
  import CopyDetails from '../CopyDetails.svelte';
  import { install } from '../install.svelte.ts';
  import Backup from './Backup.svelte';
  import PlayersPanel from './PlayersPanel.svelte';

  const { preferences } = useApp();
  const { records } = useStorage();

  let setAside = $state.raw<unknown[]>([]);
  void records.setAside().then((found) => (setAside = found));

  const themes = $derived(
    (['system', 'light', 'dark'] as const).map((value) => ({
      value,
      text: t.settings.themes[value],
    })),
  );
</script>

<Screen title={t.common.settings}>
  <section class="panel stack">
    <LanguageSwitch />
    <Choice
      label={t.settings.theme}
      options={themes}
      value={preferences.values.theme}
      onchange={(theme) => preferences.set('theme', theme)}
    />
    <div>
      {#each ['sound', 'vibration', 'letters'] as const as name (name)}
        <Toggle
          label={name === 'letters' ? t.common.letters : t.settings[name]}
          checked={preferences.values[name] === 'on'}
          onchange={(on) => preferences.set(name, on ? 'on' : 'off')}
        />
      {/each}
    </div>
  </section>
  <PlayersPanel />
  <Backup />
  <section class="panel stack">
    <h2>{t.settings.app}</h2>
    {#if install.installed}
      <p>{t.settings.installed}</p>
    {:else if install.offer}
      <button class="primary" onclick={() => install.ask()}>{t.common.install}</button>
    {:else}
      <p>{install.onIos ? t.settings.installIos : t.settings.installMenu}</p>
    {/if}
    {#if !isSecureContext}<p class="note">{t.settings.needsHttps}</p>{/if}
    {#if install.offlineReady}<p class="note">{t.common.offlineReady}</p>{/if}
  </section>
  {#if setAside.length > 0}
    <section class="notice stack">
      <p>{t.settings.setAside(setAside.length)}</p>
      <DownloadButton
        label={t.settings.download}
        make={() => ({
          name: 'twofour-damaged.json',
          type: 'application/json',
          text: JSON.stringify(setAside),
        })}
      />
    </section>
  {/if}
  <section class="panel stack">
    <h2>{t.settings.help}</h2>
    <p class="note">{t.settings.detailsNote}</p>
    <div class="row even">
      <a class="button" href="#/check">{t.settings.checkConnection}</a>
      <CopyDetails />
    </div>
  </section>
</Screen>
