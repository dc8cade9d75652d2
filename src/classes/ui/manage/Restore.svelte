<script lang="ts">
  import { parseClassName } from '../../rules/term/class-name.ts';
  import { t } from '../../words/term/index.ts';
  import { useThisClass } from '../term/this-class.svelte.ts';

  const thisClass = useThisClass();
  let refusedName = $state<string>();

  async function restore(): Promise<void> {
    const { id, name } = thisClass;
    const named = parseClassName(name, await thisClass.book.history.classes(), id);
    if ('problem' in named && named.problem === 'taken') refusedName = name;
    else await thisClass.changeInfo({ archived: false });
  }
</script>

<button class="primary" onclick={restore}>{t.classSettings.restore}</button>
{#if refusedName === thisClass.name}
  <p class="problem" role="alert">{t.classSettings.cannotRestore}</p>
{/if}
