<script lang="ts">
  import Toggle from '../../../ui/controls/Toggle.svelte';
  import { t } from '../../words/term/index.ts';
  import { useThisClass } from './this-class.svelte.ts';

  const thisClass = useThisClass();
</script>

{#if thisClass.isProjected}
  <Toggle
    label={t.term.showPrivate}
    checked={thisClass.showsPrivate}
    onchange={(on) => (thisClass.showsPrivate = on)}
  />
{/if}
