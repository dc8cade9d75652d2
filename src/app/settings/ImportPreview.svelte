<script lang="ts">
  import { nameKey } from '../../core/players/names.ts';
  import { parseValue } from '../../core/schema.ts';
  import { GAMES } from '../../games/catalogue.ts';
  import { dateTimeText } from '../../i18n/format.ts';
  import { t } from '../../i18n/settings/index.ts';
  import { classRecords } from '../../matches/rules/class-info.ts';
  import { loaded } from '../../net/parts.ts';
  import { usePlayers } from '../../players/players.svelte.ts';
  import type { BackupRecord, Changes } from '../../storage/backup/import.ts';
  import type { Answers } from '../../storage/backup/players.ts';
  import Toggle from '../../ui/controls/Toggle.svelte';
  import Dialog from '../../ui/layout/Dialog.svelte';
  import '../../ui/table.css';
  import ImportPlayers from './ImportPlayers.svelte';

  const MOST_NAMED = 12;

  interface Props {
    exportedAt: number;
    changes: Changes;
    /** Of this device's classes, by id. */
    classNames: ReadonlyMap<string, string>;
    isBusy: boolean;
    onreview: (undelete: boolean, answers: Answers) => void;
    onaccept: (undelete: boolean, answers: Answers) => void;
    onclose: () => void;
  }
  const { exportedAt, changes, classNames, isBusy, onreview, onaccept, onclose }: Props = $props();

  const text = $derived(t.backup);
  const players = usePlayers();
  let undelete = $state(false);
  let answers = $state.raw<Answers>({});

  const arrivals = $derived(changes.players);
  const labels = $derived(
    new Map(
      arrivals.map(({ theirs: { id, name, number } }) => {
        const alike = arrivals.filter(({ theirs }) => nameKey(theirs.name) === nameKey(name));
        return [id, (name || t.players.unnamed) + (alike.length > 1 ? ` (${number})` : '')];
      }),
    ),
  );
  const playerChanges = $derived(
    arrivals.flatMap(({ theirs, own, name, isLeftOut }) => {
      if (isLeftOut || own?.name === name) return [];
      const label = labels.get(theirs.id) ?? '';
      if (own?.name) return text.players.renamed(players.labelOf(own), name);
      return text.players[own ? 'named' : 'added'](label);
    }),
  );
  const removedPlayers = $derived(
    arrivals.flatMap(({ theirs, wasRemoved }) =>
      wasRemoved ? text.players.removed(labels.get(theirs.id) ?? '') : [],
    ),
  );

  const rows = $derived(
    [
      ...GAMES.flatMap(({ records }) => Object.entries(loaded(records).categories())),
      ...Object.entries(text.categories).map(([id, title]) => [id, { title }] as const),
    ].flatMap(([id, { title }]) => {
      const counts = changes.byCategory.get(id);
      return counts ? [{ title, ...counts }] : [];
    }),
  );
  const { updated, deletedHere, deletedThere } = $derived(changes);
  const hasDeletions = $derived(
    deletedHere.length + deletedThere.length + removedPlayers.length > 0,
  );
  const bringsChanges = $derived(
    playerChanges.length > 0 || rows.some(({ added, updated }) => added + updated > 0),
  );
  const newer = $derived(rows.reduce((sum, { kept }) => sum + kept, 0));

  /** A deleted class is no longer on the device, so its name comes from the backup. */
  function className(id: string): string {
    const deleted = deletedHere.find(
      (each) => each.id === id && each.kind.name === classRecords.name,
    );
    return classNames.get(id) ?? parseValue(classRecords.schema, deleted?.value)?.name.value ?? '';
  }

  function describe({ kind, id, value, player = '' }: BackupRecord): string {
    const isShared = Math.max(arrivals.length, players.all.length) > 1;
    const whose = isShared && labels.get(player);
    return (whose ? `${whose} · ` : '') + (kind.describe?.(value, id, className) ?? id);
  }

  function choose(keeps: boolean, chosen: Answers): void {
    const changesPlayers = chosen !== answers || removedPlayers.length > 0;
    [undelete, answers] = [keeps, chosen];
    if (changesPlayers) onreview(undelete, answers);
  }

  function classesFirst(records: BackupRecord[]): BackupRecord[] {
    const isClass = ({ kind }: BackupRecord): number => Number(kind.name === classRecords.name);
    return [...records].sort((a, b) => isClass(b) - isClass(a));
  }
</script>

<!-- Players come before records, and none of them is cut from the list. -->
{#snippet named(title: string, records: BackupRecord[], people: string[] = [])}
  {const firstFew = $derived(classesFirst(records).slice(0, MOST_NAMED).map(describe))}
  {#if records.length + people.length > 0}
    <div>
      <p>{title}</p>
      <ul aria-label={title}>
        {#each [...people, ...firstFew] as line, place (place)}
          <li>{line}</li>
        {/each}
        {#if records.length > MOST_NAMED}<li>{text.andMore(records.length - MOST_NAMED)}</li>{/if}
      </ul>
    </div>
  {/if}
{/snippet}

<Dialog title={text.import} {onclose}>
  <p>{text.madeAt(dateTimeText(exportedAt))}</p>
  <ImportPlayers
    {arrivals}
    {labels}
    onanswer={(theirs, own) => choose(undelete, { ...answers, [theirs]: own })}
  />
  {@render named(text.willChange, updated, playerChanges)}
  {#if hasDeletions}
    <div class="notice">
      {@render named(text.deletedHere, deletedHere, removedPlayers)}
      {@render named(text.deletedThere, deletedThere)}
      <Toggle label={text.undelete} checked={undelete} onchange={(on) => choose(on, answers)} />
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
    <button class="primary" disabled={isBusy} onclick={() => onaccept(undelete, answers)}>
      {text.confirm}
    </button>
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
