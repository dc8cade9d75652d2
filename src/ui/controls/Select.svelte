<script lang="ts" generics="Value">
  import { required } from '../../core/failures.ts';

  interface Props {
    label: string;
    /** Those of a group stand together, under its name. */
    options: readonly { value: Value; text: string; group?: string }[];
    value: Value;
    onchange: (value: Value) => void;
  }
  const { label, options, value, onchange }: Props = $props();
  const id = $props.id();
</script>

{#snippet among(group?: string)}
  {#each options.filter((option) => option.group === group) as option (option.value)}
    <option selected={option.value === value}>{option.text}</option>
  {/each}
{/snippet}

<div class="field grow">
  <label for={id}>{label}</label>
  <select
    {id}
    onchange={({ currentTarget }) =>
      onchange(required(options[currentTarget.selectedIndex], 'option').value)}
  >
    {#each new Set(options.map(({ group }) => group)) as group (group)}
      {#if group}<optgroup label={group}>{@render among(group)}</optgroup>{:else}{@render among(
          group,
        )}{/if}
    {/each}
  </select>
</div>

<style>
  label {
    font-weight: 800;
  }
</style>
