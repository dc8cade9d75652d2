<script lang="ts">
  import { twinsAmong } from '../../classes/rules/term/class-name.ts';
  import { finishErasures } from '../../classes/store/erase.ts';
  import { reportFailure } from '../../core/failures.ts';
  import { takingTurns } from '../../core/in-turn.ts';
  import { FORMAT } from '../../core/record.ts';
  import { GAMES, loadedRules } from '../../games/catalogue.ts';
  import { countText, dateTimeText, percentText } from '../../i18n/format.ts';
  import { t } from '../../i18n/settings/index.ts';
  import { classRecords } from '../../matches/rules/class-info.ts';
  import { History } from '../../matches/store/history.ts';
  import { loadWithRetries } from '../../net/files.ts';
  import { loaded } from '../../net/parts.ts';
  import { BadBackupError, type Backup, type BackupProblem } from '../../storage/backup.ts';
  import { exportBackup } from '../../storage/backup/export.ts';
  import { readBackupFile } from '../../storage/backup/file.ts';
  import { mergeBackup, type Changes } from '../../storage/backup/import.ts';
  import { lastBackup, unfinishedImport } from '../../storage/backup/notes.ts';
  import type { Answers } from '../../storage/backup/players.ts';
  import { StorageError } from '../../storage/database.ts';
  import { useStorage } from '../../storage/device.ts';
  import { Draft } from '../../storage/draft.svelte.ts';
  import { openFolder } from '../../storage/folder.ts';
  import DownloadButton from '../../ui/controls/DownloadButton.svelte';
  import type { TextFile } from '../../ui/text-file.ts';
  import FileButton from '../../ui/controls/FileButton.svelte';
  import Dialog from '../../ui/layout/Dialog.svelte';
  import Wait from '../../ui/layout/Wait.svelte';
  import { useApp } from '../context.ts';
  import { backupContents } from './backup-contents.ts';
  import ImportPreview from './ImportPreview.svelte';

  const storage = useStorage();
  const { preferences, keeping } = useApp();
  const contents = backupContents();
  const inTurn = takingTurns();
  const pasted = new Draft(storage.slots, 'backup', '');

  const text = $derived(t.backup);
  let offer = $state.raw<{
    backup: Backup;
    changes: Changes;
    classNames: Map<string, string>;
  } | null>(null);
  /** A function, since an import can change the language. */
  let message = $state.raw<{ say: () => string; isBad: boolean } | null>(null);
  let busy = $state<'export' | 'check' | 'import' | null>(null);
  /** How far it has got, where that is known. */
  let progress = $state('');
  /** A name that two classes have since the import. */
  let twin = $state<string>();
  let pasting = $state(false);
  let cutOffAt = $state(unfinishedImport(storage.slots).read());
  /** When the file that is being downloaded was made, if it lacks nothing. */
  let wholeAt: number | undefined;
  let section = $state<HTMLElement>();

  // On a phone the section may lie below the fold.
  $effect(() => {
    if (message || busy || cutOffAt !== undefined) section?.scrollIntoView({ block: 'nearest' });
  });

  function showProblem(say: () => string): void {
    message = { say, isBad: true };
  }

  function refuse(problem: BackupProblem): void {
    showProblem(() =>
      problem.cause === 'damaged'
        ? text.damaged(problem.where.slice(0, 60))
        : text.problems[problem.cause],
    );
  }

  async function run<Result>(
    step: typeof busy,
    work: () => Promise<Result>,
  ): Promise<Result | undefined> {
    if (busy) return undefined;
    [busy, progress, message] = [step, '', null];
    try {
      return await work();
    } catch (error) {
      if (error instanceof BadBackupError) return void refuse(error.problem);
      reportFailure('making or importing a backup', error);
      const isStorage = error instanceof DOMException || error instanceof StorageError;
      return void showProblem(() => (isStorage ? text.failed : t.common.broken));
    } finally {
      [busy, cutOffAt] = [null, unfinishedImport(storage.slots).read()];
    }
  }

  async function makeFile(): Promise<TextFile> {
    const at = Date.now();
    const { file, isWhole } = await exportBackup(
      storage,
      contents,
      at,
      (done) => (progress = countText(done)),
    );
    wholeAt = isWhole ? at : undefined;
    if (!isWhole) showProblem(() => text.partial);
    return {
      name: `twofour-backup-${new Date().toLocaleDateString('sv')}.json`,
      type: 'application/json',
      text: file,
    };
  }

  function ondownload(): void {
    if (wholeAt !== undefined) lastBackup(storage.slots).write(wholeAt);
    message ??= { say: () => text.exported, isBad: false };
  }

  async function preview(file: Blob): Promise<void> {
    pasting = false;
    let backup = await readBackupFile(file, (share) => (progress = percentText(share, 1)));
    if (backup.format < FORMAT) {
      const { upgradeBackup } = await loadWithRetries(() => import('../../upgrades/backup.ts'));
      backup = await upgradeBackup(backup, loadedRules());
    }
    const changes = await mergeBackup(storage, contents, backup, 'preview');
    const classes = [...(await storage.records.readAll(classRecords))];
    offer = {
      backup,
      changes,
      classNames: new Map(classes.map(([id, { name }]) => [id, name.value])),
    };
  }

  /** The preview again, once the importer has said who is who. */
  async function review(backup: Backup, undelete: boolean, answers: Answers): Promise<void> {
    const mode = undelete ? 'preview-undelete' : 'preview';
    const changes = await mergeBackup(storage, contents, backup, mode, answers);
    if (offer?.backup === backup) offer = { ...offer, changes };
  }

  async function accept(backup: Backup, undelete: boolean, answers: Answers): Promise<void> {
    offer = null;
    const { byCategory } = await mergeBackup(
      storage,
      contents,
      backup,
      undelete ? 'undelete' : 'import',
      answers,
    );
    const games = GAMES.map(({ records }) => loaded(records));
    for (const { folder } of backup.players.flatMap(({ id }) => storage.players.find(id) ?? []))
      for (const game of games) await game.settleImport?.(openFolder(storage, folder));
    const history = new History(storage.records, loadedRules());
    await finishErasures(history);
    twin = twinsAmong(await history.classes())[0]?.name;
    pasted.text = '';
    preferences.reload();
    const notes = (): string[] =>
      games
        .flatMap((game) => Object.entries(game.categories()))
        .flatMap(([id, { afterImport }]) => (byCategory.has(id) && afterImport) || []);
    message = { say: () => [text.imported, ...notes()].join(' '), isBad: false };
  }
</script>

<section class="panel stack" bind:this={section}>
  <h2>{text.title}</h2>
  <p class="note">{text.note}</p>
  {#if keeping.isAtRisk}<p class="note">{t.common.mayBeCleared}</p>{/if}
  {#if cutOffAt !== undefined && !busy}<p class="notice">
      {text.cutOff(dateTimeText(cutOffAt))}
    </p>{/if}
  <div class="row even">
    <DownloadButton label={text.export} make={() => run('export', makeFile)} {ondownload} />
    <FileButton
      label={text.import}
      accept=".json,.txt,application/json,text/plain"
      onfile={(file) => run('check', () => preview(file))}
    />
    <button onclick={() => (pasting = true)}>{text.paste}</button>
  </div>
  {#if busy}<div>
      <Wait text={text.steps[busy]} />
      <p class="note centre" translate="no">{progress}</p>
    </div>{/if}
  {#if message}<p
      class={message.isBad ? 'problem' : 'notice'}
      role={message.isBad ? 'alert' : 'status'}
    >
      {message.say()}
    </p>{/if}
  {#if twin}<p class="notice">{text.twins(twin)} <a href="#/classes">{t.common.classes}</a></p>{/if}
</section>

{#if pasting}
  <Dialog title={text.paste} onclose={() => (pasting = false)}>
    <label class="field">
      {text.pasteLabel}<textarea rows="5" bind:value={pasted.text} spellcheck="false"></textarea>
    </label>
    <button class="primary" onclick={() => run('check', () => preview(new Blob([pasted.text])))}>
      {text.confirm}
    </button>
  </Dialog>
{:else if offer}
  {const { backup, changes, classNames } = $derived(offer)}
  <ImportPreview
    exportedAt={backup.exportedAt}
    {changes}
    {classNames}
    isBusy={busy !== null}
    onreview={(...choices) => inTurn(() => run('check', () => review(backup, ...choices)))}
    onaccept={(...choices) => run('import', () => accept(backup, ...choices))}
    onclose={() => (offer = null)}
  />
{/if}
