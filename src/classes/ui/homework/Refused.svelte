<script lang="ts">
  import type { Snippet } from 'svelte';
  import DeadEnd from '../../../ui/layout/DeadEnd.svelte';
  import Wait from '../../../ui/layout/Wait.svelte';
  import { shell } from '../../../ui/shell.svelte.ts';
  import { t } from '../../words/homework/index.ts';

  interface Props {
    text: string;
    offersUpdate?: boolean;
    children?: Snippet;
  }
  const { text, offersUpdate = false, children }: Props = $props();

  let updating = $state(false);

  function update(): void {
    updating = true;
    void shell.updateApp();
  }
</script>

<DeadEnd {text}>
  {@render children?.()}
  {#if updating}<Wait text={t.common.loading} />{:else if offersUpdate}
    <button class="primary big" onclick={update}>{t.common.update}</button>
  {/if}
</DeadEnd>
