<script lang="ts">
  import { dateTimeText } from '../../../i18n/format.ts';
  import { useStorage } from '../../../storage/device.ts';
  import Icon from '../../../ui/controls/Icon.svelte';
  import LinkRow from '../../../ui/display/LinkRow.svelte';
  import Screen from '../../../ui/layout/Screen.svelte';
  import { live } from '../../../ui/live.svelte.ts';
  import { toPlay } from '../../rules/knockout.ts';
  import { knockoutsOf } from '../../store/knockouts.ts';
  import { t } from '../../words/index.ts';

  const { records } = useStorage();
  const all = live(records, () => knockoutsOf(records));
</script>

<Screen title={t.knockout.title} back="#/classes">
  <p class="note">{t.knockout.about}</p>
  <a class="button primary big" href="#/knockout/new"><Icon name="plus" />{t.knockout.new}</a>
  <ul class="stack">
    {#each all.value ?? [] as [id, knockout] (id)}
      {const state = $derived(toPlay(knockout).length > 0 ? t.knockout.underWay : t.knockout.over)}
      <li>
        <LinkRow
          panel
          href="#/knockout/{id}"
          title={knockout.title}
          note="{dateTimeText(knockout.savedAt)} · {state}"
        />
      </li>
    {/each}
  </ul>
</Screen>
