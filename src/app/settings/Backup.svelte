<script lang="ts">
  import { reportFailure, reporting } from '../../core/failures.ts';
  import { GAMES, loadedRules } from '../../games/catalogue.ts';
  import { countText, percentText } from '../../i18n/format.ts';
  import { t } from '../../i18n/settings/index.ts';
  import { History } from '../../room/session/history/history.ts';
  import { BadBackupError, type Backup, type BackupProblem } from '../../storage/backup.ts';
  import { exportBackup } from '../../storage/backup/export.ts';
  import { readBackupFile } from '../../storage/backup/file.ts';
  import { mergeBackup, type Changes } from '../../storage/backup/import.ts';
  import { lastBackup } from '../../storage/backup/last-backup.ts';
  import { useStorage } from '../../storage/device.ts';
  import { Draft } from '../../storage/draft.svelte.ts';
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
  const pasted = new Draft(storage.slots, 'backup', '');

  const text = $derived(t.backup);
  let offer = $state.raw<{ backup: Backup; changes: Changes } | null>(null);
  /** A function, since an import can change the language. */
  let message = $state.raw<{ say: () => string; isBad: boolean } | null>(null);
  let busy = $state<'export' | 'check' | 'import' | 'summarise' | null>(null);
  /** How far it has got, where that is known. */
  let progress = $state('');
  let pasting = $state(false);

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
      return void showProblem(() => text.failed);
    } finally {
      busy = null;
    }
  }

  async function makeFile(): Promise<TextFile> {
    const at = Date.now();
    const { file, counts, gap } = await exportBackup(
      storage,
      contents,
      at,
      (done) => (progress = countText(done)),
    );
    if (gap) showProblem(() => (gap === 'later-release' ? text.leftOutLater : text.partial));
    else lastBackup(storage.slots).write({ at, counts });
    return {
      name: `twofour-backup-${new Date().toLocaleDateString('sv')}.json`,
      type: 'application/json',
      text: file,
    };
  }

  async function preview(file: Blob): Promise<void> {
    pasting = false;
    const read = await readBackupFile(
      file,
      contents.kinds,
      (share) => (progress = percentText(share, 1)),
    ).catch(reporting('reading a backup'));
    if (!read || 'cause' in read) refuse(read ?? { cause: 'unreadable' });
    else offer = { backup: read, changes: await mergeBackup(storage, contents, read, 'preview') };
  }

  async function accept(backup: Backup, undelete: boolean): Promise<void> {
    offer = null;
    const { byCategory } = await mergeBackup(
      storage,
      contents,
      backup,
      undelete ? 'undelete' : 'import',
    );
    const isChanged = (id: string): boolean => {
      const counts = byCategory.get(id);
      return !!counts && counts.added + counts.updated > 0;
    };
    const games = GAMES.map(({ records }) => records.value);
    for (const game of games)
      if (Object.keys(game.categories()).some(isChanged)) await game.settleImport?.(storage);
    [busy, progress] = ['summarise', ''];
    await new History(storage, loadedRules()).catchUp();
    pasted.text = '';
    preferences.reload();
    const notes = (): string[] =>
      games
        .flatMap((game) => Object.entries(game.categories()))
        .flatMap(([id, { afterImport }]) => (byCategory.has(id) && afterImport) || []);
    message = { say: () => [text.imported, ...notes()].join(' '), isBad: false };
  }
</script>

<section class="panel stack">
  <h2>{text.title}</h2>
  <p class="note">{text.note}</p>
  {#if keeping.isAtRisk}<p class="note">{t.common.mayBeCleared}</p>{/if}
  <div class="row even">
    <DownloadButton
      label={text.export}
      make={() => run('export', makeFile)}
      ondownload={() => (message ??= { say: () => text.exported, isBad: false })}
    />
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
  {const { backup, changes } = $derived(offer)}
  <ImportPreview
    exportedAt={backup.exportedAt}
    {changes}
    onaccept={(undelete) => run('import', () => accept(backup, undelete))}
    onclose={() => (offer = null)}
  />
{/if}
