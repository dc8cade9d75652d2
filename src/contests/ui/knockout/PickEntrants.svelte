<script lang="ts">
  import { secureRandom, shuffled } from '../../../core/random.ts';
  import Select from '../../../ui/controls/Select.svelte';
  import Toggle from '../../../ui/controls/Toggle.svelte';
  import type { ClassList } from '../../class-list.ts';
  import { topOf } from '../../rules/knockout.ts';
  import { t } from '../../words/index.ts';

  const TOPS = [4, 8, 16, 32, 64];

  function bestFirst(a: { merit?: number }, b: { merit?: number }): number {
    return (b.merit ?? -1) - (a.merit ?? -1);
  }

  const { list }: { list: ClassList } = $props();

  /** `recent`, `random`, or a paper's id. */
  let source = $state('recent');
  let top = $state(Infinity);
  /** By pupil: where the teacher has said otherwise. */
  let ticks = $state.raw<Record<string, boolean>>({});

  const paper = $derived(list.papers.find(({ id }) => id === source));
  const ranked = $derived(
    list.byName
      .map((pupil) => ({
        ...pupil,
        merit: paper ? paper.marks.get(pupil.id) : source === 'recent' ? pupil.strength : undefined,
      }))
      .sort(bestFirst),
  );
  const eligible = $derived(
    ranked.filter(({ merit }) => merit !== undefined || (!paper && top === Infinity)),
  );
  const proposed = $derived(topOf(eligible, top));
  const isIn = (id: string): boolean => ticks[id] ?? proposed.some((pupil) => pupil.id === id);
  const entrants = $derived(ranked.filter(({ id }) => isIn(id)));
  // A class may be watching, so only a paper's order is shown.
  const shown = $derived(paper ? ranked : list.byName);

  /** Their ids, the top seed first. Those who are level are drawn. */
  export function seeded(): string[] {
    return shuffled(entrants, secureRandom)
      .sort(bestFirst)
      .map(({ id }) => id);
  }
</script>

<div class="row">
  <Select
    label={t.knockout.seededBy}
    options={[
      { value: 'recent', text: t.knockout.recent },
      ...[...list.papers]
        .reverse()
        .map(({ id, title }) => ({ value: id, text: t.knockout.paper(title) })),
      { value: 'random', text: t.knockout.random },
    ]}
    value={source}
    onchange={(value) => ([source, top, ticks] = [value, Infinity, {}])}
  />
  {#if ranked.some(({ merit }) => merit !== undefined)}
    <Select
      label={t.knockout.who}
      options={[
        { value: Infinity, text: t.knockout.everyone },
        ...TOPS.filter((count) => count < ranked.length).map((value) => ({
          value,
          text: t.knockout.top(value),
        })),
      ]}
      value={top}
      onchange={(value) => ([top, ticks] = [value, {}])}
    />
  {/if}
</div>
{#if proposed.length > top}<p class="notice" role="alert">
    {t.knockout.level(proposed.length)}
  </p>{/if}
<div class="panel" role="group" aria-label={t.knockout.entrants}>
  <h2>{t.knockout.entrants} · {entrants.length}</h2>
  <div class="pupils" translate="no">
    {#each shown as { id, label } (id)}
      <Toggle
        label={paper?.marks.has(id) ? `${label} · ${paper.marks.get(id)}` : label}
        checked={isIn(id)}
        onchange={(on) => (ticks = { ...ticks, [id]: on })}
      />
    {/each}
  </div>
</div>

<style>
  .pupils {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(11em, 100%), 1fr));
    overflow-wrap: anywhere;
  }
</style>
