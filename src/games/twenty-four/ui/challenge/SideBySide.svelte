<script lang="ts">
  import { secondsText } from '../../../../i18n/format.ts';
  import '../../../../ui/table.css';
  import type { Cards } from '../../rules/arithmetic/cards.ts';
  import { totalsOf, type Go, type Times } from '../../rules/challenge/challenge.ts';
  import { t } from '../../words/learn/index.ts';
  import Hand from '../cards/Hand.svelte';

  /** As many as fit a phone. */
  const MOST_COLUMNS = 3;

  interface Props {
    /** These two are left out for someone who has yet to play. */
    hands?: readonly Cards[];
    own?: Times;
    rivals: readonly Go[];
  }
  const { hands, own, rivals }: Props = $props();

  const columns = $derived(
    [
      ...(own ? [{ name: t.challenge.you, times: own }] : []),
      ...rivals.map(({ times }, place) => ({ name: t.challenge.friend(place + 1), times })),
    ].slice(0, MOST_COLUMNS),
  );
</script>

<div class="panel">
  <table aria-label={t.challenge.sideBySide}>
    <thead>
      <tr>
        <th class="text">{t.challenge.hand}</th>{#each columns as { name } (name)}<th>
            {name}
          </th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each columns[0]?.times.keys() ?? [] as place (place)}
        {const cards = $derived(hands?.[place])}
        {const quickest = $derived(
          Math.min(...columns.map(({ times }) => times[place] ?? Infinity)),
        )}
        <tr>
          <th class="text" scope="row">
            {#if cards}<Hand {cards} />{:else}{place + 1}{/if}
          </th>
          {#each columns as { name, times } (name)}
            <td class={{ quickest: times[place] === quickest }}>
              {secondsText(times[place] ?? null)}
            </td>
          {/each}
        </tr>
      {/each}
      <tr>
        <th class="text" scope="row">{t.modes.solved}</th>
        {#each columns as { name, times } (name)}<td><b>{totalsOf(times).solved}</b></td>{/each}
      </tr>
      <tr>
        <th class="text" scope="row">{t.challenge.time}</th>
        {#each columns as { name, times } (name)}<td>
            <b>{secondsText(totalsOf(times).timeMs)}</b>
          </td>{/each}
      </tr>
    </tbody>
  </table>
</div>

<style>
  .panel {
    padding: 0.4em 0.7em;
    font-size: 0.85em;
  }
  td {
    white-space: nowrap;
  }
  .quickest {
    color: var(--accent);
    font-weight: 900;
  }
</style>
