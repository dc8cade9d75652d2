<script lang="ts">
  import type { ClassInfo } from '../../../matches/rules/class-info.ts';
  import { parseClassName } from '../../rules/term/class-name.ts';
  import { t } from '../../words/term/index.ts';
  import { useDesk } from '../term/desk.svelte.ts';

  const { id, info }: { id: string; info: ClassInfo } = $props();

  const desk = useDesk();
  let refusedName = $state<string>();

  async function restore(): Promise<void> {
    const named = parseClassName(info.name.value, await desk.book.history.classes(), id);
    if ('problem' in named && named.problem === 'taken') refusedName = info.name.value;
    else await desk.changeInfo({ archived: false });
  }
</script>

<button class="primary" onclick={restore}>{t.classSettings.restore}</button>
{#if refusedName === info.name.value}
  <p class="problem" role="alert">{t.classSettings.cannotRestore}</p>
{/if}
