<script lang="ts">
  import { required } from '../../../core/failures.ts';
  import { listedAs } from '../../../matches/rules/player.ts';
  import { groupBy } from '../../rules/group-by.ts';
  import { separate } from '../../rules/pupils/changes.ts';
  import { link } from '../../rules/pupils/linking.ts';
  import type { Pupil } from '../../rules/pupils/people.ts';
  import { t } from '../../words/term/index.ts';
  import { dotted } from '../homework/task-text.ts';
  import { shortDayText } from '../term/dates.ts';
  import { useThisClass } from '../term/this-class.svelte.ts';

  const { pupil }: { pupil: Pupil } = $props();

  const thisClass = useThisClass();
  const byPlayer = $derived(
    groupBy(
      pupil.results.filter(({ player }) => !listedAs(player)),
      ({ player }) => player.id,
    ),
  );
  const merged = $derived(
    Object.entries(thisClass.opened.roster.pupils).filter(
      ([, { fate }]) => fate.value === pupil.id,
    ),
  );
</script>

{#snippet line(name: string, note: string, action: string, onclick: () => void)}
  <li class="row">
    <p class="grow"><b><bdi translate="no">{name}</bdi></b><span class="note">{note}</span></p>
    <button {onclick}>{action}</button>
  </li>
{/snippet}

{#if byPlayer.size + merged.length > 0}
  <section class="panel stack">
    <h2>{t.pupil.knownAs}</h2>
    <ul class="stack">
      {#each byPlayer as [id, results] (id)}
        {const { player, at } = $derived(required(results.at(-1), 'result'))}
        {@render line(
          player.name,
          dotted(t.pupil.resultCount(results.length), t.pupil.lastSeen(shortDayText(at))),
          t.pupil.notThem,
          () => thisClass.change(link(results, null), t.pupil.disowned(player.name)),
        )}
      {/each}
      {#each merged as [id, { name }] (id)}
        {@render line(name.value, t.pupil.wasMerged, t.pupil.separate, () =>
          thisClass.change(separate(id), t.pupil.separated(name.value)),
        )}
      {/each}
    </ul>
  </section>
{/if}

<style>
  b {
    display: block;
    overflow-wrap: anywhere;
  }
</style>
