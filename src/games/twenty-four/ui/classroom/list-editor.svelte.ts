import { reporting } from '../../../../core/failures.ts';
import { limitPassed, type Limit } from '../../../../core/limits.ts';
import { loadWithRetries, reloadIfOnline } from '../../../../net/files.ts';
import type { Draft } from '../../../../storage/draft.svelte.ts';
import { readTableFile, type TableProblem } from '../../../../storage/table-file.ts';
import type { HandList, readHandList } from '../../rules/hands/list.ts';

/** A list of hands as it is typed or opened, and what is read from it. */
export class ListEditor {
  readonly #draft: Draft;
  #read = $state.raw<typeof readHandList>();
  #picked = $state.raw<number[]>();
  /** Why the last file or paste was kept out of the box. */
  #refusal = $state.raw<TableProblem>();
  /** Counts the edits and the files, so that a slow file never replaces what came after it. */
  #changes = 0;
  isOpening = $state(false);
  hasFailedToLoad = $state(false);

  readonly #limit = $derived.by(() => limitPassed(this.text));
  readonly problem: TableProblem | undefined = $derived(
    this.#refusal ?? (this.#limit && { limit: this.#limit }),
  );
  readonly list: HandList | undefined = $derived.by(() =>
    this.#limit ? undefined : this.#read?.(this.text, this.#picked),
  );

  constructor(draft: Draft) {
    this.#draft = draft;
    void this.#load();
  }

  get isLoading(): boolean {
    return !this.#read && !this.hasFailedToLoad;
  }

  get text(): string {
    return this.#draft.text;
  }

  /** Picked columns outlast the mending of a cell, but not a table of another shape. */
  set text(text: string) {
    const shape = (): string | undefined =>
      this.list?.choice?.columns.map(({ index, name }) => `${index} ${name}`).join();
    const before = this.#picked && shape();
    this.#draft.text = text;
    if (this.#picked && shape() !== before) this.#picked = undefined;
    this.#refusal = undefined;
    this.isOpening = false;
    this.#changes++;
  }

  async #load(): Promise<void> {
    this.hasFailedToLoad = false;
    const reader = await loadWithRetries(() => import('../../rules/hands/list.ts')).catch(
      reporting('fetching the list reader'),
    );
    this.#read = reader?.readHandList;
    this.hasFailedToLoad = !reader;
  }

  /** The draft outlives the reload. */
  async retry(): Promise<void> {
    await this.#load();
    if (this.hasFailedToLoad) await reloadIfOnline();
  }

  refuse(limit: Limit | undefined): void {
    this.#refusal = limit && { limit };
  }

  pick(columns: number[]): void {
    this.#picked = columns;
  }

  async open(file: File): Promise<void> {
    const change = ++this.#changes;
    this.#refusal = undefined;
    this.isOpening = true;
    const read = await readTableFile(file, loadWithRetries);
    if (change !== this.#changes) return;
    this.isOpening = false;
    if (!('text' in read)) this.#refusal = read;
    else {
      this.#picked = undefined;
      this.text = read.text;
    }
  }
}
