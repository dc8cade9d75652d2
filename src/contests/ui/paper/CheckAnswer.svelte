<script lang="ts">
  import { judge } from '../../../games/twenty-four/rules/answer/judge.ts';
  import { solutionText, targetText } from '../../../games/twenty-four/rules/arithmetic/cards.ts';
  import { isCards, parseHand } from '../../../games/twenty-four/rules/hands/hand-list.ts';
  import { plainestWay } from '../../../games/twenty-four/rules/solver/plainest.ts';
  import { lastPaper } from '../../../games/twenty-four/ui/classroom/last-paper.ts';
  import { problemText, wrongText } from '../../../games/twenty-four/ui/hand/messages.ts';
  import { t as game } from '../../../games/twenty-four/words/index.ts';
  import { useStorage } from '../../../storage/device.ts';
  import Toggle from '../../../ui/controls/Toggle.svelte';
  import Status from '../../../ui/display/Status.svelte';
  import type { StatusLine } from '../../../ui/display/status-line.ts';
  import { t } from '../../words/index.ts';

  let typedCards = $state('');
  let isAdding = $state(!!lastPaper(useStorage().slots).read()?.isAdding);
  let answer = $state('');
  let line = $state.raw<StatusLine>({ detail: '' });

  function verdict(): StatusLine {
    const cards = parseHand(typedCards);
    if (!isCards(cards)) return { detail: t.marks.badCards };
    const limit = isAdding ? 'adding' : undefined;
    const way = plainestWay({ cards, limit });
    if (answer.trim() === '') return { detail: way ? solutionText(cards, way) : game.hand.hasNone };
    const judgement = judge(cards, answer, limit);
    if (judgement.kind === 'invalid') return { detail: problemText(judgement.problem) };
    return judgement.kind === 'correct'
      ? { verdict: 'correct', detail: game.hand.makes(targetText(cards)) }
      : { verdict: 'wrong', detail: wrongText(cards, answer) };
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    line = verdict();
  }
</script>

<form class="panel stack" {onsubmit} oninput={() => (line = { detail: '' })}>
  <h2>{t.marks.check}</h2>
  <label class="field">
    {game.hand.cards}<input
      bind:value={typedCards}
      placeholder="3 3 8 8"
      maxlength="60"
      autocomplete="off"
    />
  </label>
  <label class="field">
    {t.marks.answer}
    <input
      bind:value={answer}
      placeholder="8 ÷ (3 − 8 ÷ 3)"
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
    />
  </label>
  <Toggle label={t.marks.onlyAdding} checked={isAdding} onchange={(on) => (isAdding = on)} />
  <button>{t.marks.judge}</button>
  <Status {line} />
</form>

<style>
  form {
    position: sticky;
    top: 12px;
  }
</style>
