<script lang="ts">
  import { t } from '../../../i18n/host/index.ts';
  import IconButton from '../../../ui/controls/IconButton.svelte';
  import Confirm, { type Question } from '../../../ui/layout/Confirm.svelte';
  import { useRooms } from '../rooms.ts';

  const { iconOnly = false }: { iconOnly?: boolean } = $props();
  const { hosting } = useRooms();

  let question = $state.raw<Question | null>(null);

  function ask(): void {
    const text = hosting.room?.host.view.mayLackAnswers ? t.host.closeAskUnheard : t.host.closeAsk;
    question = { text, action: t.host.closeRoom, run: () => hosting.close() };
  }
</script>

{#if iconOnly}
  <IconButton icon="close" label={t.host.closeRoom} onclick={ask} />
{:else}
  <button class="danger" onclick={ask}>{t.host.closeRoom}</button>
{/if}
<Confirm bind:question />
