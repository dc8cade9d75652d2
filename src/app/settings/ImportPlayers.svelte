<script lang="ts">
  import { t } from '../../i18n/settings/index.ts';
  import { usePlayers } from '../../players/players.svelte.ts';
  import type { Arrival } from '../../storage/backup/players.ts';
  import Select from '../../ui/controls/Select.svelte';

  interface Props {
    arrivals: readonly Arrival[];
    /** The name of each of the backup's players, by id. */
    labels: ReadonlyMap<string, string>;
    onanswer: (theirId: string, ownId: string) => void;
  }
  const { arrivals, labels, onanswer }: Props = $props();

  const players = usePlayers();
  const text = $derived(t.backup.players);
  const asked = $derived(arrivals.filter(({ candidates }) => candidates.length > 0));
</script>

{#if asked.length > 0}
  <div class="notice stack" role="group" aria-label={t.players.title}>
    <p>{text.ask}</p>
    {#each asked as { theirs, own, candidates } (theirs.id)}
      <Select
        label={text.whoIs(labels.get(theirs.id) ?? '')}
        options={[
          { value: '', text: text.apart },
          ...candidates.map((each) => ({ value: each.id, text: text.same(players.labelOf(each)) })),
        ]}
        value={own?.id ?? ''}
        onchange={(id) => onanswer(theirs.id, id)}
      />
    {/each}
  </div>
{/if}

<style>
  div {
    overflow-wrap: anywhere;
  }
</style>
