<script lang="ts">
  import { parseValue } from '../../core/schema.ts';
  import { GAMES } from '../../games/catalogue.ts';
  import { dateTimeText } from '../../i18n/format.ts';
  import { t } from '../../i18n/settings/index.ts';
  import { classRecords } from '../../matches/rules/class-info.ts';
  import type { BackupRecord, Changes } from '../../storage/backup/import.ts';
  import Toggle from '../../ui/controls/Toggle.svelte';
  import Dialog from '../../ui/layout/Dialog.svelte';
  import '../../ui/table.css';

  const MOST_NAMED = 12;

  interface Props {
    exportedAt: number;
    changes: Changes;
    /** Of this device's classes, by id. */
    classNames: ReadonlyMap<string, string>;
    onaccept: (undelete: boolean) => void;
    onclose: () => void;
  }
  const { exportedAt, changes, classNames, onaccept, onclose }: Props = $props();

  const text = $derived(t.backup);
  let undelete = $state(false);

  const rows = $derived(
    [
      ...GAMES.flatMap(({ records }) => Object.entries(records.value.categories())),
      ...Object.entries(text.categories).map(([id, title]) => [id, { title }] as const),
    ].flatMap(([id, { title }]) => {
      const counts = changes.byCategory.get(id);
      return counts ? [{ title, ...counts }] : [];
    }),
  );
  const { updated, deletedHere, deletedThere } = $derived(changes);
  const hasDeletions = $derived(deletedHere.length + deletedThere.length > 0);
  const bringsChanges = $derived(rows.some(({ added, updated }) => added + updated > 0));
  const newer = $derived(rows.reduce((sum, { kept }) => sum + kept, 0));

  /** A deleted class is no longer on the device, so its name comes from the backup. */
  function className(id: string): string {
    const deleted = deletedHere.find(
      (each) => each.id === id && each.kind.name === classRecords.name,
    );
    return classNames.get(id) ?? parseValue(classRecords.schema, deleted?.value)?.name.value ?? '';
  }

  function classesFirst(records: BackupRecord[]): BackupRecord[] {
    const isClass = ({ kind }: BackupRecord): number => Number(kind.name === classRecords.name);
    return [...records].sort((a, b) => isClass(b) - isClass(a));
  }
</script>

{#snippet named(title: string, records: BackupRecord[])}
  {#if records.length > 0}
    <div>
      <p>{title}</p>
      <ul aria-label={title}>
        {#each classesFirst(records).slice(0, MOST_NAMED) as { kind, id, value }, place (place)}
          <li>{kind.describe?.(value, id, className) ?? id}</li>
        {/each}
        {#if records.length > MOST_NAMED}<li>{text.andMore(records.length - MOST_NAMED)}</li>{/if}
      </ul>
    </div>
  {/if}
{/snippet}

<Dialog title={text.import} {onclose}>
  <p>{text.madeAt(dateTimeText(exportedAt))}</p>
  {@render named(text.willChange, updated)}
  {#if hasDeletions}
    <div class="notice">
      {@render named(text.deletedHere, deletedHere)}
      {@render named(text.deletedThere, deletedThere)}
      <Toggle label={text.undelete} checked={undelete} onchange={(on) => (undelete = on)} />
    </div>
  {/if}
  <table aria-label={text.preview}>
    <thead>
      <tr>
        <td></td><th>{text.effects.added}</th><th>{text.effects.updated}</th><th>
          {text.effects.kept}
        </th>
      </tr>
    </thead>
    <tbody>
      {#each rows as { title, added, updated, same, kept } (title)}
        <tr>
          <th class="text" scope="row">{title}</th><td>{added}</td><td>
            {updated}
          </td><td>{same + kept}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  <p class="note">
    {bringsChanges || hasDeletions ? text.merges : text.nothingNew}
    {newer > 0 ? text.newerHere(newer) : ''}
  </p>
  <div class="row even">
    <button onclick={onclose}>{t.common.cancel}</button>
    <button class="primary" onclick={() => onaccept(undelete)}>{text.confirm}</button>
  </div>
</Dialog>

<style>
  ul {
    padding-left: 1.2em;
    font-weight: 700;
    list-style: disc;
    overflow-wrap: anywhere;
  }
  tbody th {
    font-weight: 500;
  }
  thead th {
    white-space: nowrap;
  }
</style>
