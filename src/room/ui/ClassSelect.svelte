<script lang="ts">
  import { t } from '../../i18n/host/index.ts';
  import Select from '../../ui/controls/Select.svelte';
  import { NO_CLASS, byName, type ClassInfo } from '../../matches/rules/class-info.ts';

  interface Props {
    classes: ReadonlyMap<string, ClassInfo>;
    classId: string;
    onchange: (classId: string) => void;
  }
  const { classes, classId, onchange }: Props = $props();

  const offered = $derived(
    byName(classes).flatMap(([value, { name, archived }]) =>
      archived.value && value !== classId ? [] : { value, text: name.value },
    ),
  );
</script>

<!-- Whoever has no class is never asked for one. -->
{#if offered.length > 0}
  <div>
    <Select
      label={t.host.class}
      options={[{ value: NO_CLASS, text: t.host.noClass }, ...offered]}
      value={classId}
      {onchange}
    />
  </div>
{/if}
