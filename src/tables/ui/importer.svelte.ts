import { limitPassed, type Limit } from '../../core/limits.ts';
import { readTableFile, type TableProblem } from '../files/table-file.ts';
import type { Choices } from '../rules/proposal.ts';

/** A list as it is typed, pasted or opened, and what the teacher has decided about it. */
export class Importer {
  readonly #box: { text: string };
  /** Why the last file or paste was kept out of the box. */
  #refusal = $state.raw<TableProblem>();
  /** Counts the edits and the files, so that a slow file never replaces what came after it. */
  #changes = 0;
  choices = $state.raw<Choices>({});
  isOpening = $state(false);

  readonly limit = $derived.by(() => limitPassed(this.text));
  readonly problem: TableProblem | undefined = $derived(
    this.#refusal ?? (this.limit && { limit: this.limit }),
  );

  constructor(box: { text: string }) {
    this.#box = box;
  }

  get text(): string {
    return this.#box.text;
  }

  set text(text: string) {
    const [before, after] = [this.text, text].map((each) => each.trim().split('\n'));
    // Choices outlast the mending of a line, but not another list.
    if (before?.[0] !== after?.[0] && before?.at(-1) !== after?.at(-1)) this.choices = {};
    this.#box.text = text;
    [this.#refusal, this.isOpening] = [undefined, false];
    this.#changes++;
  }

  choose<Kind extends 'ways' | 'filters' | 'ticks'>(kind: Kind, more: Choices[Kind]): void {
    this.choices = { ...this.choices, [kind]: { ...this.choices[kind], ...more } };
  }

  refuse(limit: Limit | undefined): void {
    this.#refusal = limit && { limit };
  }

  /** `place` gives the box's text with the file's in it. */
  async open(file: File, place = (text: string): string => text): Promise<void> {
    const change = ++this.#changes;
    [this.#refusal, this.isOpening] = [undefined, true];
    const read = await readTableFile(file);
    if (change !== this.#changes) return;
    this.isOpening = false;
    if (!('text' in read)) return void (this.#refusal = read);
    const text = place(read.text);
    const limit = limitPassed(text);
    if (limit) this.refuse(limit);
    else this.text = text;
  }
}
