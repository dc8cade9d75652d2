<script lang="ts">
  import { GAMES } from '../../../games/catalogue.ts';
  import { t } from '../../../i18n/host/index.ts';
  import { loaded } from '../../../net/parts.ts';
  import Choice from '../../../ui/controls/Choice.svelte';
  import Toggle from '../../../ui/controls/Toggle.svelte';
  import Disclosure from '../../../ui/layout/Disclosure.svelte';
  import { hostScreensOf } from '../games.ts';
  import { useRooms } from '../rooms.ts';

  const { choices } = useRooms();

  const { game, settings, autoNext } = $derived(choices.setup);
  const ui = $derived(hostScreensOf(game));
  const onchange = (next: unknown): void => choices.changeSettings(game, next);
</script>

<Choice
  label={t.room.game}
  options={GAMES.map(({ id, screens }) => ({ value: id, text: loaded(screens).title() }))}
  value={game}
  onchange={(id) => choices.change({ game: id })}
/>
{#if ui.Presets}<ui.Presets {settings} {onchange} />{/if}

<Disclosure title={t.host.moreOptions}>
  <div class="stack">
    {#if ui.Options}<ui.Options {settings} {onchange} />{/if}
    <div>
      <Toggle
        label={t.host.autoNext}
        checked={autoNext}
        onchange={(autoNext) => choices.change({ autoNext })}
      />
      <Toggle
        label={t.host.friendlyNames}
        checked={choices.value.friendlyNames}
        onchange={(friendlyNames) => choices.change({ friendlyNames })}
      />
    </div>
  </div>
</Disclosure>
