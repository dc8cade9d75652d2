<script lang="ts">
  import { t as room } from '../../../i18n/host/index.ts';
  import { language } from '../../../i18n/text.svelte.ts';
  import { useStorage } from '../../../storage/device.ts';
  import DownloadButton from '../../../ui/controls/DownloadButton.svelte';
  import Icon from '../../../ui/controls/Icon.svelte';
  import Disclosure from '../../../ui/layout/Disclosure.svelte';
  import { BY_NAME, inOrder, OrderSchema, type Column } from '../../rules/term/order.ts';
  import { t } from '../../words/term/index.ts';
  import AddPupils from '../manage/AddPupils.svelte';
  import { useThisClass } from './this-class.svelte.ts';
  import { termFile } from './figures.ts';
  import HowCounted from './HowCounted.svelte';
  import Badge from './Badge.svelte';
  import PrivateSwitch from './PrivateSwitch.svelte';
  import PupilsTable from './PupilsTable.svelte';

  const thisClass = useThisClass();
  const kept = useStorage().slots.json('pupil-order', OrderSchema, 'tab');
  let chosen = $state.raw(kept.read() ?? BY_NAME);
  // An order would give the hidden figures away.
  const order = $derived(thisClass.isHidden && chosen.by !== 'name' ? BY_NAME : chosen);
  const pupils = $derived(inOrder(thisClass.term.pupils, order, language()));
  const struggling = $derived(pupils.filter(({ needsHelp }) => needsHelp));
  // One who has moved is on their new class's page.
  const gone = $derived(thisClass.term.former.filter(({ entry }) => !entry.left.value?.to));
  let isAdding = $state(false);

  function sort(by: Column): void {
    kept.write((chosen = { by, isFalling: by === order.by && !order.isFalling }));
  }
</script>

<section class="panel stack">
  <div class="row">
    <h2 class="grow">{t.term.pupils}</h2>
    <button onclick={() => (isAdding = true)}><Icon name="plus" />{t.term.addPupils}</button>
  </div>
  <PrivateSwitch />
  {#if struggling.length > 0 && !thisClass.isHidden}
    <p class="notice row names">
      <Badge kind="help" />
      {#each struggling as { id, label } (id)}
        <a href={thisClass.pupilHash(id)}><bdi translate="no">{label}</bdi></a>
      {/each}
    </p>
  {/if}
  <PupilsTable {pupils} {order} onsort={sort} />
  {#if pupils.length === 0}
    <p class="note centre">
      {thisClass.opened.roster.grows.value ? t.term.willGrow : t.term.noPupils}
    </p>
  {:else}
    <DownloadButton label={room.reports.exportCsv} make={() => termFile(thisClass.name, pupils)} />
    <HowCounted />
  {/if}
  {#if gone.length > 0}
    <Disclosure title={t.term.haveLeft(gone.length)}>
      <p class="row names">
        {#each gone as { id, label } (id)}
          <a href={thisClass.pupilHash(id)}><bdi translate="no">{label}</bdi></a>
        {/each}
      </p>
    </Disclosure>
  {/if}
</section>
{#if isAdding}<AddPupils onclose={() => (isAdding = false)} />{/if}

<style>
  section {
    padding-inline: min(16px, 3.5vw);
  }
  .names {
    gap: 2px 14px;
  }
  a {
    padding-block: 2px;
    color: inherit;
    font-weight: 800;
    overflow-wrap: anywhere;
  }
</style>
