<script lang="ts">
  import Hand from '../../../games/twenty-four/ui/cards/Hand.svelte';
  import { t as game } from '../../../games/twenty-four/words/index.ts';
  import { clockText, dateTimeText } from '../../../i18n/format.ts';
  import Icon from '../../../ui/controls/Icon.svelte';
  import { answersOf, type ReceivedHandIn } from '../../rules/homework/assignment.ts';
  import type { Done } from '../../rules/homework/progress.ts';
  import { handsOf, type Task } from '../../rules/homework/task.ts';
  import { t } from '../../words/homework/index.ts';
  import { dotted } from '../homework/task-text.ts';
  import GiveResult from '../manage/GiveResult.svelte';
  import HandInLine from './HandInLine.svelte';

  interface Props {
    task: Task;
    done: Done;
    /** One of that person's goes. */
    handIn: ReceivedHandIn;
    oncount: () => void;
    onremove: () => void;
  }
  const { task, done, handIn, oncount, onremove }: Props = $props();

  const { label, isStranger, all, counted } = $derived(done);
  const { marked } = $derived(handIn);
  const answers = $derived(answersOf(marked));
  let open = $state(false);
</script>

<details bind:open class={{ spare: handIn !== counted }}>
  <summary><HandInLine name={label} {marked} {isStranger} /><Icon name="down" /></summary>
  {#if open}
    <p class="note">
      {dotted(
        t.marking.finished(dateTimeText(marked.at)),
        t.marking.receivedAt(dateTimeText(marked.receivedAt)),
        task.source === 'own-levels' && game.hand.levels[marked.level],
        marked.hinted > 0 && t.marking.hinted(marked.hinted),
      )}
    </p>
    <ol>
      {#each handsOf(task, marked.level) as cards, place (place)}
        {const timeMs = $derived(marked.solvedMs[place] ?? null)}
        <li>
          <Hand {cards} />
          {#if timeMs === null}<span class="danger">{t.marking.missed}</span>{:else}
            <span>{answers[place] || game.hand.noSolution}</span>
            <span class="note" translate="no">{clockText(timeMs)}</span>
          {/if}
        </li>
      {/each}
    </ol>
    <div class="row even">
      <GiveResult result={handIn} />
      <button class="quiet danger" onclick={onremove}>{t.marking.remove}</button>
    </div>
  {/if}
</details>
{#if handIn !== counted}
  <p class="row">
    <span class="note grow">{t.marking.uncounted(all.indexOf(handIn) + 1)}</span>
    <button onclick={oncount}>{t.marking.countInstead}</button>
  </p>
{/if}

<style>
  details {
    border-top: 1px solid var(--line);
  }
  .spare summary {
    color: var(--soft);
  }
  summary {
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: var(--tap);
    cursor: pointer;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  li {
    display: grid;
    grid-template-columns: 7.4em 1fr auto;
    align-items: center;
    gap: 8px;
    margin-top: 6px;
    font-size: 0.9em;
  }
  .row {
    margin-block: 4px 10px;
  }
</style>
