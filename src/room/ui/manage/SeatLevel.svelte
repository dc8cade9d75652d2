<script lang="ts">
  import { t } from '../../../i18n/host/index.ts';
  import type { SeatView } from '../../rules/host/host-view.ts';

  interface Props {
    seat: SeatView;
    levels: readonly { value: string; text: string }[];
    /** With no level, the choice is the player's again. */
    onchange: (level: string | undefined) => void;
  }
  const { seat, levels, onchange }: Props = $props();

  const own = $derived(
    seat.givenLevel ? undefined : levels.find(({ value }) => value === seat.level),
  );
</script>

<select
  aria-label={t.host.levelFor(seat.name)}
  onchange={({ currentTarget }) => onchange(currentTarget.value || undefined)}
>
  <option value="" selected={!seat.givenLevel}>
    {t.host.theirChoice}{own ? ` · ${own.text}` : ''}
  </option>
  {#each levels as { value, text } (value)}<option {value} selected={value === seat.givenLevel}>
      {text}
    </option>{/each}
</select>

<style>
  select {
    flex: 1 0 100%;
    margin-block: 4px;
  }
</style>
