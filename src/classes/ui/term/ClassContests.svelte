<script lang="ts">
  import { knockoutsOf } from '../../../contests/store/knockouts.ts';
  import { planFor } from '../../../room/ui/host/next-match.ts';
  import LinkRow from '../../../ui/display/LinkRow.svelte';
  import { live } from '../../../ui/live.svelte.ts';
  import { t } from '../../words/term/index.ts';
  import { dotted } from '../homework/task-text.ts';
  import { dayText } from './dates.ts';
  import { useThisClass } from './this-class.svelte.ts';

  const FIRST_SHOWN = 3;

  const thisClass = useThisClass();
  const { rooms, id } = thisClass;
  const { records } = rooms.history;
  const knockouts = live(records, () => knockoutsOf(records, thisClass.opened.ids));
  let showsAll = $state(false);

  const papers = $derived(
    thisClass.opened.matches.flatMap(({ id, at, paper, players }) =>
      paper
        ? { hash: `#/marks/${id}`, at, title: paper.title, note: t.lesson.marked(players.length) }
        : [],
    ),
  );
  const brackets = $derived(
    (knockouts.value ?? []).map(([id, { savedAt, title }]) => ({
      hash: `#/knockout/${id}`,
      at: savedAt,
      title,
      note: t.lesson.knockout,
    })),
  );
  const all = $derived([...papers, ...brackets].sort((a, b) => b.at - a.at));
</script>

<section class="panel stack">
  <h2>{t.lesson.contests}</h2>
  {#if all.length > 0}
    <ul>
      {#each showsAll ? all : all.slice(0, FIRST_SHOWN) as { hash, at, title, note } (hash)}
        <li>
          <LinkRow href={hash} {title} note={dotted(dayText(at), note)} />
        </li>
      {/each}
    </ul>
    {#if !showsAll && all.length > FIRST_SHOWN}
      <button class="quiet" onclick={() => (showsAll = true)}>
        {t.strangers.showAll(all.length)}
      </button>
    {/if}
  {/if}
  <div class="row even">
    <a class="button" href="#/worksheet">{t.lesson.printPaper}</a>
    <button onclick={() => planFor(rooms, '#/marks', id)}>{t.lesson.enterMarks}</button>
    <button onclick={() => planFor(rooms, '#/knockout/new', id)}>{t.lesson.newKnockout}</button>
  </div>
</section>

<style>
  li + li {
    border-top: 1px solid var(--line);
  }
</style>
