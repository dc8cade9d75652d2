<script lang="ts">
  import { untrack } from 'svelte';
  import { randomSeed, secureRandom } from '../../../../core/random.ts';
  import ShareButton from '../../../../ui/controls/ShareButton.svelte';
  import Tool from '../../../../ui/controls/Tool.svelte';
  import Screen from '../../../../ui/layout/Screen.svelte';
  import { shell } from '../../../../ui/shell.svelte.ts';
  import {
    analysisHash,
    boardProblem,
    boardText,
    HIGHEST_TILE,
    parseBoard,
    type BoardProblem,
  } from '../../rules/board-text.ts';
  import { RULE_NAMES, step, type Motion } from '../../rules/position.ts';
  import { isOver, type Board, type Direction } from '../../rules/slide.ts';
  import { t } from '../../words/index.ts';
  import { CoachLink } from '../coach/coach-link.ts';
  import Unreachable from '../coach/Unreachable.svelte';
  import Working from '../coach/Working.svelte';
  import Moves from './Moves.svelte';
  import { Rated } from './rated.svelte.ts';
  import Table from './Table.svelte';

  const EMPTY: Board = Array.from({ length: 16 }, () => 0);

  const { path }: { path: string[] } = $props();

  const [linked, named] = untrack(() => path);
  const rules = RULE_NAMES.find((name) => name === named) ?? 'standard';
  let board = $state.raw(EMPTY);
  let motion = $state.raw<Motion | null>(null);
  let earlier = $state.raw<Board[]>([]);
  let tapped = $state<number>();
  let typed = $derived(board.some(Boolean) ? boardText(board) : '');
  /** Why what was typed or linked is not on the board. */
  let refusal = $state.raw<BoardProblem>();

  const problem = $derived(refusal ?? (board.some(Boolean) ? boardProblem(board) : undefined));
  const isPosition = $derived(!boardProblem(board));
  const subject = $derived(isPosition ? { board, rules } : undefined);
  const coach = new CoachLink();
  const rated = new Rated(coach, () => subject);

  function set(next: Board, by: Motion | null = null): void {
    [earlier, board, motion, refusal, tapped] = [
      [...earlier, board],
      next,
      by,
      undefined,
      undefined,
    ];
  }

  function read(text: string): void {
    const parsed = parseBoard(text);
    if ('cause' in parsed) refusal = parsed;
    else set(parsed);
  }
  if (linked) read(linked);
  earlier = [];

  function change(cell: number, value: number): void {
    set(board.map((each, at) => (at === cell ? value : each)));
    tapped = cell;
  }

  function double(cell: number): void {
    const value = board[cell] ?? 0;
    change(cell, value < HIGHEST_TILE ? Math.max(2, 2 * value) : 0);
  }

  function play(direction: Direction): void {
    const from = { board: [...board], score: 0, moves: 0, wonAt: null };
    const next =
      isPosition && step(from, { size: 4, rules, seed: randomSeed(secureRandom) }, direction);
    if (next) set(next.position.board, next.motion);
  }

  function undo(): void {
    const rest = earlier.slice(0, -1);
    set(earlier.at(-1) ?? board);
    earlier = rest;
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    read(typed);
  }

  /** A one-line box would run the rows of a pasted grid together. */
  function onpaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text') ?? '';
    if (!/[\n\r]/.test(text.trim())) return;
    event.preventDefault();
    read((typed = text.trim().replace(/[\n\r]+/g, ' / ')));
  }

  $effect(() => {
    const hash = isPosition ? analysisHash(board, rules) : '#/2048/analysis';
    untrack(() => shell.replaceHash(hash));
  });
</script>

<Screen title={t.coach.analysis} back="#/2048">
  <Table
    {board}
    {motion}
    marked={tapped === undefined ? [] : [tapped]}
    onmove={play}
    ontap={double}
  >
    <div class="moves">
      {#if !isPosition}<p class="note centre">{t.coach.setUp}</p>
      {:else if isOver(board)}<p class="notice centre" role="alert">{t.tiles.noMoves}</p>
      {:else if rated.hasFailed}<Unreachable onretry={() => (rated.hasFailed = false)} />
      {:else if rated.ratings}<Moves ratings={rated.ratings} onmove={play} />
      {:else}<Working text={t.coach.thinking} />{/if}
    </div>
    <div class="tools">
      <Tool icon="undo" label={t.common.undo} fast disabled={earlier.length === 0} onclick={undo} />
      <Tool
        icon="erase"
        label={t.coach.emptyCell}
        disabled={!board[tapped ?? -1]}
        onclick={() => change(tapped ?? 0, 0)}
      />
      <Tool
        icon="close"
        label={t.coach.clear}
        disabled={!board.some(Boolean)}
        onclick={() => set(EMPTY)}
      />
    </div>
    <form {onsubmit}>
      <label class="field">
        {t.coach.position}
        <input
          bind:value={typed}
          {onpaste}
          placeholder={t.coach.sixteen}
          aria-invalid={!!refusal}
          translate="no"
          enterkeyhint="go"
          autocomplete="off"
        />
      </label>
    </form>
    {#if problem}
      <p class="problem" role="alert">
        {'text' in problem
          ? t.coach.problems[problem.cause](problem.text)
          : t.coach.problems[problem.cause]}
      </p>
    {/if}
    {#if isPosition}
      <ShareButton label={t.common.share} hash={analysisHash(board, rules)} />
      <p class="note">
        {board.some((value) => value === 2 || value === 4) ? '' : t.coach.noNewTile}
        {rules === 'console' ? t.tiles.ruleNotes.console : ''}
        {t.coach.aboutSafety}
      </p>
    {/if}
  </Table>
</Screen>

<style>
  .moves {
    display: grid;
    align-items: center;
    min-height: min(4.9em, 19.6vw);
  }
  .tools {
    display: flex;
  }
</style>
