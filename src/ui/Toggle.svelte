<script lang="ts">
  const {
    label,
    checked,
    onchange,
  }: { label: string; checked: boolean; onchange: (checked: boolean) => void } = $props();
</script>

<label class="check">
  <input
    type="checkbox"
    {checked}
    onchange={({ currentTarget }) => onchange(currentTarget.checked)}
  />
  {label}
</label>
