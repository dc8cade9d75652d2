<script lang="ts">
  interface Props {
    label: string;
    names: readonly string[];
    team: number;
    onchange: (team: number) => void;
  }
  const { label, names, team, onchange }: Props = $props();
</script>

<select aria-label={label} onchange={({ currentTarget }) => onchange(currentTarget.selectedIndex)}>
  {#each names as name, place (place)}<option selected={place === team}>{name}</option>{/each}
</select>

<style>
  select:not([multiple]) {
    width: auto;
    max-width: 11em;
    min-height: var(--tap);
  }
</style>
